<!-- @component How many of a big job's files have been read, and what all of them are likely to cost. -->
<script lang="ts">
  import type { FileProgress } from "../api/schema";
  import { dollars } from "../words";

  let { progress }: { progress: FileProgress } = $props();
  const { files, done, failed, spent_usd, estimated_usd } = $derived(progress);
</script>

<div class="small">
  <progress aria-label="Files read" max={files} value={done + failed}></progress>
  <div class="row wrap">
    <span class="grow">
      {(done + failed).toLocaleString()} of {files.toLocaleString()} files
      {#if failed}<span class="failed">· {failed.toLocaleString()} failed</span>{/if}
    </span>
    <span class="quiet">
      {dollars(spent_usd)} of about {dollars(estimated_usd)} for these files
    </span>
  </div>
</div>

<style>
  div {
    font-variant-numeric: tabular-nums;
  }

  progress {
    display: block;
    width: 100%;
    height: 8px;
    margin: 6px 0 4px;
    overflow: hidden;
    border: 0;
    border-radius: 4px;
    background: var(--line);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: var(--line);
  }

  progress::-webkit-progress-value {
    background: var(--accent-fill);
  }

  progress::-moz-progress-bar {
    background: var(--accent-fill);
  }

  .failed {
    color: var(--waits);
  }
</style>
