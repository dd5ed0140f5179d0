<!-- @component A file's text, scrolled to a quote from it. -->
<script lang="ts">
  let { text, quote }: { text: string; quote: string } = $props();

  // A quote counts whatever its spacing and line breaks.
  const words = $derived(quote.trim().split(/\s+/));
  const pattern = $derived(words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("\\s+"));
  const found = $derived(pattern ? new RegExp(pattern).exec(text) : null);
  const [start, end] = $derived(found ? [found.index, found.index + found[0].length] : [text.length, text.length]);

  const scrollTo = (mark: HTMLElement) => mark.scrollIntoView({ block: "center" });
</script>

{#if quote && !found}<p class="notice waits">The file no longer holds “{quote}”.</p>{/if}
<pre>{text.slice(0, start)}{#if found}<mark {@attach scrollTo}>{found[0]}</mark>{/if}{text.slice(end)}</pre>

<style>
  mark {
    border-radius: 3px;
    outline: 2px solid var(--waits-edge);
    background: var(--waits-wash);
    color: inherit;
  }
</style>
