<!-- @component The status, and when the task is due, repeats and starts. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import Calendar from "@lucide/svelte/icons/calendar";
  import CornerDownRight from "@lucide/svelte/icons/corner-down-right";
  import Cpu from "@lucide/svelte/icons/cpu";
  import FileDown from "@lucide/svelte/icons/file-down";
  import Repeat from "@lucide/svelte/icons/repeat";
  import X from "@lucide/svelte/icons/x";
  import { api } from "../api/client";
  import type { Fields } from "../api/schema";
  import { reschedule } from "../dates/changing";
  import { isRoutine, picking, type Timing } from "../dates/picking.svelte";
  import { board } from "../state/board.svelte";
  import { attempt } from "../state/work.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Picker from "../ui/Picker.svelte";
  import { takeFocus } from "../ui/focus";
  import { dayName, folderOf, isClosed, shownStatus, statusOf } from "../words";
  import type { OpenTask } from "./task.svelte";

  let { task }: { task: OpenTask } = $props();
  let editing = $state<"when" | "after">();
  let typed = $state("");
  const status = $derived(statusOf(shownStatus(task.view)));
  const { due, repeat, when } = $derived(task.view);
  const runsByItself = $derived(isRoutine({ status: task.view.status, repeats: Boolean(repeat || when) }));
  const after = $derived(task.view.after ?? []);

  const set = (body: Fields) => task.after(api.PATCH("/api/tasks/{id}", { params: task.params, body }));
  const onclose = () => (editing = undefined);

  function editWhen() {
    editing = "when";
    typed = when ?? "";
  }

  function pick({ currentTarget: opener }: { currentTarget: HTMLElement }) {
    const todo = { id: task.id, title: task.view.title, due, repeat };
    const save = (change: Timing) => task.after(reschedule(todo, change));
    picking.now = { opener, due, repeat, only: runsByItself ? "repeat" : undefined, save };
  }

  function earlierTodos() {
    const others = [...board.byId.values()].filter(
      ({ id, status }) => id !== task.id && !after.includes(id) && !isClosed(status),
    );
    return others.map(({ id, title, path }) => ({
      label: title,
      hint: folderOf(path),
      take: () => attempt(() => set({ after: [...after, id] })),
    }));
  }
</script>

<div class="row wrap">
  <span class="pill {status.tone}" role="status">{status.label}</span>
  {#if "Notes" in task.sheet.parts}
    {#if due || !runsByItself}
      <button class="button plain" aria-haspopup="dialog" data-picks onclick={pick}>
        <Calendar />{due ? `${runsByItself ? "Next" : "Due"} ${dayName(due)}` : "Due date"}
      </button>
    {/if}
    <button class="button plain" aria-haspopup="dialog" onclick={pick}>
      <Repeat /><span class="cut">{repeat ?? "Repeat"}</span>
    </button>
    <button class="button plain" onclick={editWhen}>
      <FileDown /><span class="cut">{when ? `When ${when}` : "When"}</span>
    </button>
    <button class="button plain" onclick={() => (editing = "after")}><CornerDownRight />After</button>
    {#each after as name, index (index)}
      {const title = $derived(board.byId.get(name)?.title ?? name)}
      <button
        class="button plain"
        aria-label="No longer wait for {title}"
        onclick={() => attempt(() => set({ after: after.toSpliced(index, 1) }))}
      >
        <span class="cut">{title}</span><X />
      </button>
    {/each}
  {/if}
  {#if task.view.added_by}<span class="row quiet fact">
      <Bot />Added by {task.view.added_by.startsWith("mcp:") ? task.view.added_by : "the agent"}
    </span>{/if}
  {#if task.view.model}<span class="row quiet fact"><Cpu aria-label="Model" />{task.view.model}</span>{/if}
</div>

{#if editing === "when"}
  <Confirm title="When files land" verb="Save" work={() => set({ when: typed.trim() || null })} {onclose}>
    <input aria-label="Which files" placeholder="*.pdf" bind:value={typed} {@attach takeFocus} />
    <p class="quiet small">
      Such as <code>*.pdf</code> or <code>Scans/**</code>, from this todo's folder. Once the agent has done the task, it
      does it again for each such file that lands. A change ends a standing approval. Leave it empty for never.
    </p>
  </Confirm>
{:else if editing === "after"}
  <Picker title="Start after which todo?" choices={earlierTodos()} {onclose} />
{/if}

<style>
  div {
    gap: 2px;
  }

  .pill {
    margin-right: 6px;
  }

  .fact {
    gap: 6px;
    padding: 0 7px;
    font-size: 13px;
  }

  .button {
    font-weight: 400;

    @media (width < 480px) {
      gap: 4px;
      padding: 0 4px;
    }
  }
</style>
