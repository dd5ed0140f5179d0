<script lang="ts">
  import { api, got, Refused } from "../api/client";
  import type { UntrustedKey } from "../api/schema";
  import Confirm from "../ui/Confirm.svelte";
  import { nameOf } from "../words";
  import FolderPicker from "./FolderPicker.svelte";

  const KINDS = { local: "Folder", ssh: "SSH folder", api: "HTTP API", mcp: "MCP server" };
  const AUTHS = { api: ["none", "bearer", "header", "query", "basic", "oauth"], mcp: ["none", "bearer", "oauth"] };

  let { onadded, onclose }: { onadded: () => Promise<void>; onclose: () => void } = $props();
  let kind = $state<keyof typeof KINDS>("local");
  const paths = $state({ local: "", ssh: "", api: "", mcp: "" });
  let host = $state("");
  let auth = $state("none");
  let typedSlug = $state("");
  let unknownKey = $state.raw<UntrustedKey | null>(null);
  let vouchedFor = $state("");
  const service = $derived(kind === "api" || kind === "mcp" ? kind : undefined);
  const folder = $derived(service ? "" : nameOf(paths[kind].replace(/\/+$/, "")));
  const unaccented = $derived(folder.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase());
  const suggestion = $derived((unaccented.match(/[a-z0-9]+/g) ?? []).join("-"));
  // With nothing to suggest, the folder's own name is sent, so that the refusal says why it will not do.
  const slug = $derived(typedSlug.trim() || suggestion || folder);

  async function add() {
    if (kind === "ssh") {
      unknownKey = await got(api.POST("/api/hosts/trust", { body: { host: host.trim(), fingerprint: vouchedFor } }));
      if (unknownKey) throw new Refused(400, "This host is new to you", "Check its key, and add it again.");
    }
    const path = kind === "ssh" ? `${host.trim()}:${paths.ssh}` : paths[kind];
    return api.POST("/api/sources", { body: { slug, path, service, auth } }).finally(onadded);
  }
</script>

<Confirm title="Add a source" verb="Add" work={add} {onclose}>
  <div class="row wrap kinds" role="radiogroup" aria-label="Kind">
    {#each Object.entries(KINDS) as [value, label] (value)}
      <label class="row"><input type="radio" name="kind" {value} bind:group={kind} />{label}</label>
    {/each}
  </div>
  {#if kind === "local"}
    <FolderPicker bind:path={paths.local} />
  {:else if kind === "ssh"}
    <label class="field">
      Host, as in your SSH config<input required placeholder="user@server" bind:value={host} />
    </label>
    <label class="field">Folder on it<input placeholder="~/notes" bind:value={paths.ssh} /></label>
    {#if unknownKey}
      {const { host, algorithm, fingerprint } = $derived(unknownKey)}
      <label class="row notice">
        <input
          type="checkbox"
          bind:checked={() => vouchedFor === fingerprint, (agrees) => (vouchedFor = agrees ? fingerprint : "")}
        />
        <span>I have checked that the {algorithm} key of {host} has the fingerprint <code>{fingerprint}</code></span>
      </label>
    {/if}
  {:else}
    <label class="field">
      {kind === "api" ? "Base URL" : "URL, or the command that starts it"}
      <input required placeholder="https://" bind:value={paths[kind]} />
    </label>
    <label class="field">
      Authentication
      <select bind:value={auth}>
        {#each AUTHS[kind] as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
  {/if}
  <label class="field">
    Name, which todos give after @<input placeholder={suggestion || "Such as my-notes"} bind:value={typedSlug} />
  </label>
</Confirm>

<style>
  .kinds {
    gap: 6px 16px;
  }
</style>
