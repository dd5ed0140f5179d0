import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: "../fabr/web/static",
    emptyOutDir: true,
    assetsInlineLimit: 0, // The content policy allows no data: address.
    chunkSizeWarningLimit: 700, // The editor, which loads only when it is opened.
    cssTarget: ["chrome123", "firefox128", "safari17.5"],
    license: { fileName: "assets/licenses.md" },
  },
});
