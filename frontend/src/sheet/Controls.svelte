<!-- @component What applies to the task now, in its menu and in the palette. -->
<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import Check from "@lucide/svelte/icons/check";
  import Circle from "@lucide/svelte/icons/circle";
  import FilePen from "@lucide/svelte/icons/file-pen";
  import History from "@lucide/svelte/icons/history";
  import Moon from "@lucide/svelte/icons/moon";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import RotateCw from "@lucide/svelte/icons/rotate-cw";
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import { api, got } from "../api/client";
  import type { Stop } from "../api/schema";
  import { board } from "../state/board.svelte";
  import { palette } from "../state/palette.svelte";
  import { attempt } from "../state/work.svelte";
  import { filing } from "../tasks/filing.svelte";
  import { tree } from "../tasks/tree.svelte";
  import type { Choice } from "../ui/choices";
  import Confirm from "../ui/Confirm.svelte";
  import Menu from "../ui/Menu.svelte";
  import { isClosed } from "../words";
  import Redo from "./Redo.svelte";
  import ResumeFields from "./ResumeFields.svelte";
  import { Resumption } from "./resumption.svelte";
  import type { OpenTask } from "./task.svelte";

  let { task }: { task: OpenTask } = $props();
  const resumption = $derived(new Resumption(task));

  const stop = (command: Stop["command"]) => () =>
    attempt(() => task.after(api.POST("/api/tasks/{id}/stop", { params: task.params, body: { command } })));

  let seenGate = $state<string>();

  function askToResume() {
    seenGate = task.view.waiting?.gate;
    task.asking = "resume";
  }

  async function openHistory() {
    open((await got(api.POST("/api/tasks/{id}/history", { params: task.params }))).url, "_blank", "noopener");
  }

  const choices = $derived.by(() => {
    const wasRun = task.sheet.log.length > 0;
    const all: [boolean, Choice][] = [
      [task.can("run"), { label: "Generate with AI", icon: Sparkles, take: () => attempt(() => task.run()) }],
      [task.can("pause"), { label: "Pause", icon: Pause, take: stop("pause") }],
      [task.can("resume"), { label: "Resume with a hint or budget…", icon: Play, take: askToResume }],
      [task.can("suspend"), { label: "Suspend", icon: Moon, take: stop("suspend") }],
      [task.can("redo") && wasRun, { label: "Redo…", icon: RotateCw, take: () => (task.asking = "redo") }],
      [task.can("complete"), { label: "Mark done", icon: Check, take: () => task.after(tree.toggleDone(task.view)) }],
      [task.can("cancel"), { label: "Cancel the task", icon: Ban, take: stop("cancel") }],
      [isClosed(task.view.status), { label: "Reopen", icon: Circle, take: () => tree.toggleDone(task.view) }],
      ["Record" in task.sheet.parts, { label: "Edit as Markdown", icon: FilePen, take: () => task.edit("Record") }],
      [wasRun, { label: "Open in Temporal", icon: History, take: () => attempt(openHistory) }],
    ];
    const row = board.byId.get(task.id);
    const own = all.filter(([applies]) => applies).map(([, choice]) => choice);
    return [...own, ...(row ? filing.choicesFor(row) : [])].map((one) => ({ ...one, hint: "This task" }));
  });

  palette.offer(() => choices);
  const onclose = () => (task.asking = undefined);
</script>

<Menu label="Task menu" {choices} />

{#if task.asking === "redo"}
  <Redo {task} {onclose} />
{:else if task.asking === "resume"}
  <Confirm title="Resume" verb="Resume" work={() => resumption.send(seenGate)} {onclose}>
    <ResumeFields {resumption} />
  </Confirm>
{/if}
