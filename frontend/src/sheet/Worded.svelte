<!-- @component A Definition or a Plan, word for word. It is not read as Markdown, in which words can hide. -->
<script lang="ts">
  import Ticked from "../ui/Ticked.svelte";

  const MARKED = /^(?:[-*+] \[[ xX]?\] +|(\d+)[.)] +|(Goal|Question|Answer|Writes|Requires|Checks|Commit|Budget): ?)/;
  const TERMS = ["Writes", "Requires", "Checks", "Commit", "Budget"];

  let { text }: { text: string } = $props();
</script>

<div>
  {#each text.split(/\n+/) as line, index (index)}
    {const [mark = "", number, label] = $derived(MARKED.exec(line) ?? [])}
    <p class={[label?.toLowerCase(), { item: mark && !label, term: TERMS.includes(label) }]}>
      {#if label}
        <b>{label}</b>
      {:else if mark}
        <span class="mark quiet">{number ? `${number}.` : "•"}</span>
      {/if}
      <span class="typed"><Ticked text={line.slice(mark.length)} /></span>
    </p>
  {/each}
</div>

<style>
  p + p {
    margin-top: 3px;
  }

  .item {
    display: flex;
  }

  .mark {
    flex: none;
    min-width: 22px;
    padding-left: 3px;
    font-variant-numeric: tabular-nums;
  }

  b {
    margin-right: 3px;
  }

  .goal {
    margin-bottom: 6px;
  }

  .question,
  .writes {
    margin-top: 10px;
  }

  .term {
    display: inline-block;
    margin-right: 16px;
    color: var(--quiet);
    font-size: 12.5px;
  }
</style>
