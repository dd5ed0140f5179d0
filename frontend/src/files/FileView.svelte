<!-- @component A file as it is now, with the versions that Fabr holds. -->
<script lang="ts">
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { href, router } from "../state/route.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Markdown from "../ui/Markdown.svelte";
  import Problem from "../ui/Problem.svelte";
  import { size } from "../words";
  import Document from "./Document.svelte";
  import Media from "./Media.svelte";
  import Quoted from "./Quoted.svelte";
  import Versions from "./Versions.svelte";
  import { isDocument, mediaType } from "./media";

  let { path, quote }: { path: string; quote: string } = $props();
  const shown = loading(() => api.GET("/api/file", { params: { query: { path } } }));
  let showsVersions = $state(false);
</script>

<Dialog title={path} wide onclose={() => router.closeFile()}>
  <Problem of={shown.refusal} />
  {#if shown.value}
    {const { file, html } = $derived(shown.value)}
    <div class="row">
      <a class="button" href={href("notes", path)}>Open in Notes</a>
      <button class="button" aria-expanded={showsVersions} onclick={() => (showsVersions = !showsVersions)}>
        Versions
      </button>
    </div>
    {#if showsVersions}<Versions {path} onrestore={() => shown.load()} />{/if}
    {#if file.note && !mediaType(path) && !isDocument(path)}<p class="notice">{file.note}</p>{/if}
    {#if file.size === null}
      <p class="quiet">There is no such file now.</p>
    {:else if mediaType(path)}
      {#key shown.value}<Media {path} />{/key}
    {:else if isDocument(path)}
      {#if quote}<p><q>{quote}</q></p>{/if}
      {#key shown.value}<Document {path} />{/key}
    {:else if file.text === null}
      {#if quote}<p><q>{quote}</q></p>{/if}
      <p class="quiet">This file ({size(file.size)}) is not plain text. Open it in a program of its own.</p>
    {:else if html && !quote}
      <Markdown {html} text={file.text} />
    {:else}
      <Quoted text={file.text} {quote} />
      {#if file.is_cut}<p class="notice">This is only the start of its {size(file.size)}.</p>{/if}
    {/if}
  {/if}
</Dialog>
