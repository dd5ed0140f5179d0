<!-- @component Picks a file or records audio, and saves it beside the todo for the agent. -->
<script lang="ts" module>
  import { SvelteMap } from "svelte/reactivity";

  /** By task. There is no other copy of a recording, so one that is not saved yet is held here. */
  const held = new SvelteMap<string, File>();
  addEventListener("beforeunload", (event) => held.size && event.preventDefault());
</script>

<script lang="ts">
  import Mic from "@lucide/svelte/icons/mic";
  import Paperclip from "@lucide/svelte/icons/paperclip";
  import Square from "@lucide/svelte/icons/square";
  import { onDestroy } from "svelte";
  import { Refused } from "../api/client";
  import { attempt } from "../state/work.svelte";
  import { attach, pickFiles } from "../tasks/attachments";
  import type { OpenTask } from "./task.svelte";

  let { task }: { task: OpenTask } = $props();
  let recorder = $state.raw<MediaRecorder>();
  const unsent = $derived(held.get(task.id));

  async function sendRecording(file: File) {
    const { id } = task;
    held.set(id, file);
    if (await attach(task.view, [file])) held.delete(id);
  }

  async function record() {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => {
      throw new Refused(400, "There is no microphone, or the browser does not allow it", "Pick a file instead.");
    });
    recorder = new MediaRecorder(stream);
    recorder.ondataavailable = ({ data }) => {
      stream.getTracks().forEach((track) => track.stop());
      recorder = undefined;
      const ending = data.type.includes("mp4") ? "m4a" : data.type.includes("ogg") ? "ogg" : "webm";
      sendRecording(new File([data], `Recording ${new Date().toLocaleDateString("sv")}.${ending}`));
    };
    recorder.start();
  }

  function onclick({ detail }: MouseEvent) {
    if (recorder) recorder.stop();
    else if (unsent) sendRecording(unsent);
    else if (detail < 2) attempt(record); // After a click on Edit, this button moves under the pointer.
  }

  onDestroy(() => recorder?.stop());
</script>

<button class="button plain" onclick={() => pickFiles(task.view)}><Paperclip />Attach</button>
<button class={["button plain", { recording: recorder || unsent }]} {onclick}>
  {#if recorder}<Square />Stop and save{:else}<Mic />{unsent ? "Save the recording" : "Record"}{/if}
</button>

<style>
  .button.recording {
    color: var(--bad);
  }
</style>
