<!-- @component A file as it is now, with the versions that Fabr holds. -->
<script lang="ts">
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import { router } from "../state/route.svelte";
  import { Action } from "../state/work.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Markdown from "../ui/Markdown.svelte";
  import Problem from "../ui/Problem.svelte";
  import { counted, moment, size } from "../words";
  import Media from "./Media.svelte";
  import Quoted from "./Quoted.svelte";
  import { mediaType } from "./media";

  let { path, quote }: { path: string; quote: string } = $props();
  const shown = loading(() => api.GET("/api/file", { params: { query: { path } } }));
  const restoring = new Action();

  async function restore(version: number) {
    await restoring.run(() => api.POST("/api/file/restore", { params: { query: { path, version } } }));
    shown.load();
  }
</script>

<Dialog title={path} wide onclose={() => router.closeFile()}>
  <Problem of={shown.refusal ?? restoring.refusal} />
  {#if shown.value}
    {const { file, html, versions } = $derived(shown.value)}
    {#if versions.length}
      <details>
        <summary class="label">{counted(versions.length, "version")}</summary>
        <ol class="small" reversed>
          {#each versions.toReversed() as { number, at, what, current, size } (number)}
            <li class="row">
              <span class="grow">{number}. {moment(at)}, {what}</span>
              {#if current || size === null}
                <span class="pill">{current ? "Current" : "Freed"}</span>
              {:else}
                <button class="button plain" aria-label="Restore version {number}" onclick={() => restore(number)}>
                  Restore
                </button>
              {/if}
            </li>
          {/each}
        </ol>
      </details>
    {/if}
    {#if file.size === null}
      <p class="quiet">There is no such file now.</p>
    {:else if mediaType(path)}
      {#key shown.value}<Media {path} />{/key}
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

<style>
  li {
    min-height: 28px;
  }
</style>
