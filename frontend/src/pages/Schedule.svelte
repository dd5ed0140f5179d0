<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../api/client";
  import type { RefreshView } from "../api/schema";
  import Confirm from "../ui/Confirm.svelte";
  import { takeFocus } from "../ui/focus";

  let { slug, refresh, onclose }: { slug: string; refresh: RefreshView; onclose: () => void } = $props();
  const body = $state(untrack(() => ({ cron: refresh.cron, enabled: refresh.enabled })));
</script>

<Confirm
  title="Schedule"
  verb="Save"
  work={() => api.PUT("/api/pages/{slug}/schedule", { params: { path: { slug } }, body })}
  {onclose}
>
  <label class="field">
    When <code>{refresh.script}</code> runs, in {refresh.timezone}<input
      required
      bind:value={body.cron}
      {@attach takeFocus}
    />
  </label>
  <p class="quiet small">
    As in crontab, or in words such as <code>every 15 minutes</code> or <code>weekdays at 8</code>.
  </p>
  <label class="row"><input type="checkbox" bind:checked={body.enabled} />Switched on</label>
</Confirm>
