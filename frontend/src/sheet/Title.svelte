<script lang="ts">
  import { api } from "../api/client";
  import { attempt } from "../state/work.svelte";
  import { takeFocus } from "../ui/focus";
  import type { OpenTask } from "./task.svelte";

  let { task }: { task: OpenTask } = $props();
  const typed = $derived(task.draft("title"));

  async function save() {
    const title = typed.value;
    const call = () => task.after(api.PATCH("/api/tasks/{id}", { params: task.params, body: { title } }));
    if (!title.trim() || title === task.view.title || (await attempt(call))) typed.value = "";
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === "Escape") typed.value = "";
    else if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    document.getElementById("sheet-title")?.focus();
  }
</script>

<h2 id="sheet-title" class="unseen" tabindex="-1" {@attach takeFocus}>{task.view.title}</h2>
<!-- While all of it is deleted, a space stands for the draft. -->
<textarea
  class="bare"
  aria-label="Title"
  rows="1"
  readonly={!("Notes" in task.sheet.parts)}
  bind:value={() => (typed.value ? typed.value.trimStart() : task.view.title), (text) => (typed.value = text || " ")}
  onblur={save}
  {onkeydown}></textarea>

<style>
  textarea {
    max-height: 5.4em;
    margin: 0 -6px;
    padding: 2px 6px;
    border-radius: var(--radius);
    font-size: 22px;
    font-weight: 650;
    letter-spacing: -0.015em;
    line-height: 1.3;

    &:focus-visible {
      outline: 2px solid var(--accent);
    }
  }
</style>
