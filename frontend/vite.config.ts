import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: "../fabr/web/static",
    emptyOutDir: true,
    assetsInlineLimit: 0, // The content policy allows no data: address.
    cssTarget: ["chrome123", "firefox128", "safari17.5"],
    license: { fileName: "assets/licenses.md" },
  },
});
