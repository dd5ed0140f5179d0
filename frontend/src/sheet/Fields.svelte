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
  import { board } from "../state/board.svelte";
  import { attempt } from "../state/work.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Picker from "../ui/Picker.svelte";
  import { takeFocus } from "../ui/focus";
  import { dayName, folderOf, isClosed, shownStatus, statusOf } from "../words";
  import type { OpenTask } from "./task.svelte";

  let { task }: { task: OpenTask } = $props();
  let editing = $state<"due" | "repeat" | "when" | "after">();
  let typed = $state("");
  const status = $derived(statusOf(shownStatus(task.view)));
  const after = $derived(task.view.after ?? []);

  const set = (body: Fields) => task.after(api.PATCH("/api/tasks/{id}", { params: task.params, body }));
  const onclose = () => (editing = undefined);

  function edit(field: "due" | "repeat" | "when") {
    editing = field;
    typed = task.view[field] ?? "";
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
    <button class="button plain" onclick={() => edit("due")}>
      <Calendar />{task.view.due ? `Due ${dayName(task.view.due)}` : "Due date"}
    </button>
    <button class="button plain" onclick={() => edit("repeat")}><Repeat />{task.view.repeat ?? "Repeat"}</button>
    <button class="button plain" onclick={() => edit("when")}>
      <FileDown /><span class="cut">{task.view.when ? `When ${task.view.when}` : "When"}</span>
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

{#if editing === "due"}
  <Confirm title="Due date" verb="Save" work={() => set({ due: typed || null })} {onclose}>
    <input type="date" aria-label="Due date" max="9999-12-31" bind:value={typed} {@attach takeFocus} />
    <p class="quiet small">It is shown in the tree, and starts nothing. Leave it empty for none.</p>
  </Confirm>
{:else if editing === "repeat"}
  <Confirm title="Repeat" verb="Save" work={() => set({ repeat: typed.trim() || null })} {onclose}>
    <input aria-label="When it repeats" placeholder="every Friday at 17:00" bind:value={typed} {@attach takeFocus} />
    <p class="quiet small">
      Such as <code>daily</code>, <code>monthly on the 15th</code> or <code>0 9 * * 1</code>. It counts once the agent
      has done the task. Leave it empty for never.
    </p>
  </Confirm>
{:else if editing === "when"}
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
