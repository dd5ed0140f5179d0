<!-- @component Which script refreshes a page, and when. Saving approves nothing. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../api/client";
  import type { RefreshView } from "../api/schema";
  import { loading } from "../state/loading.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { takeFocus } from "../ui/focus";

  interface Props {
    slug: string;
    refresh?: RefreshView | null;
    onsaved: () => void;
    onclose: () => void;
  }

  const LISTS = [
    { name: "args", label: "Arguments", blank: "None" },
    { name: "reads", label: "Other folders that it may read", blank: "The page's folder" },
    { name: "hosts", label: "Hosts that it may reach", blank: "Those of the addresses in the script" },
  ] as const;

  let { slug, refresh, onsaved, onclose }: Props = $props();
  const id = $props.id();
  const old = untrack(() => refresh);
  const params = $derived({ path: { slug } });
  const scripts = loading(() => api.GET("/api/pages/{slug}/scripts", { params }));
  const form = $state({ script: old?.script ?? "", cron: old?.when ?? "every hour", enabled: old?.enabled ?? true });
  const editedLists = $state<Record<string, string>>({});

  function linesOf(text: string): string[] | null {
    const lines = text.split("\n").map((line) => line.trim());
    return lines.some(Boolean) ? lines.filter(Boolean) : null;
  }

  async function save() {
    const { script, cron, enabled } = form;
    const lists = Object.fromEntries(Object.entries(editedLists).map(([name, text]) => [name, linesOf(text)]));
    const body = {
      cron: cron === old?.when ? old.cron : cron,
      enabled,
      ...lists,
      ...(script !== old?.script && { script }),
    };
    const done = await api.PUT("/api/pages/{slug}/schedule", { params, body });
    onsaved();
    return done;
  }
</script>

<Confirm title="Refresh by a script" verb="Save" work={save} {onclose}>
  <label class="field">
    The script, from the workspace's root
    <input
      required
      pattern=".*\S.*"
      list={id}
      placeholder={scripts.value?.[0] ?? "Money/refresh.py"}
      bind:value={form.script}
      {@attach takeFocus}
    />
  </label>
  <datalist {id}>
    {#each scripts.value ?? [] as path (path)}<option value={path}></option>{/each}
  </datalist>
  <p class="quiet small">A Python, JavaScript or TypeScript file. It runs only once you have read and approved it.</p>
  <label class="field">When it runs{old ? `, in ${old.timezone}` : ""}<input required bind:value={form.cron} /></label>
  <p class="quiet small">
    In words such as <code>every 15 minutes</code> or <code>weekdays at 8</code>, or as in crontab.
  </p>
  <label class="row"><input type="checkbox" bind:checked={form.enabled} />Switched on</label>
  <details open={LISTS.some(({ name }) => old?.[name]?.length)}>
    <summary class="small">Arguments, folders and hosts</summary>
    <div class="stack">
      {#each LISTS as { name, label, blank } (name)}
        <label class="field">
          {label}, one on each line
          <textarea
            placeholder={blank}
            bind:value={() => editedLists[name] ?? old?.[name]?.join("\n") ?? "", (text) => (editedLists[name] = text)}
          ></textarea>
        </label>
      {/each}
    </div>
  </details>
</Confirm>
