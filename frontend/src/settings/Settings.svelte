<script lang="ts">
  import { api } from "../api/client";
  import { loading } from "../state/loading.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import Ticked from "../ui/Ticked.svelte";
  import { dollars } from "../words";
  import Appearance from "./Appearance.svelte";
  import AutoApprove from "./AutoApprove.svelte";
  import Bank from "./Bank.svelte";
  import Engine from "./Engine.svelte";
  import Group from "./Group.svelte";
  import Destination from "./Destination.svelte";
  import Preferences from "./Preferences.svelte";
  import Skills from "./Skills.svelte";

  const reach = loading(() => api.GET("/api/reach"));
  const [model, ...services] = $derived(reach.value?.destinations ?? []);
  const onchange = () => reach.load();
</script>

<Screen title="Settings">
  <Group
    title="Model and budgets"
    about={reach.value && `Tasks have spent ${dollars(reach.value.spent_today_usd)} today.`}
  >
    {#if model}<Destination destination={model} isMainModel {onchange} />{/if}
    <Preferences {onchange} />
  </Group>
  <Problem of={reach.refusal} />
  {#if reach.value}
    <Group
      title="What else leaves this machine"
      about="Besides these and the model: your sources, the scripts of pages that you approve, and an outside Temporal."
    >
      {#each services as destination (destination.name)}<Destination {destination} {onchange} />{/each}
    </Group>
    <Group title="What this machine can do" about="A plan may require any of these.">
      <div class="stack padded">
        <p class="row wrap">
          {#each reach.value.capabilities as name (name)}<span class="pill">{name}</span>{/each}
        </p>
        {#if reach.value.why_no_shell}
          <p class="quiet small">It runs no commands: <Ticked text={reach.value.why_no_shell} /></p>
        {/if}
      </div>
    </Group>
  {/if}
  <Group
    title="Approval in advance"
    about="In these folders, a plan that needs only its folder and budget goes on unasked."
  >
    <div class="stack padded"><AutoApprove /></div>
  </Group>
  <Group title="Skills" about="The model is sent each one's name and description, and the files of those that it uses.">
    <div class="stack padded"><Skills /></div>
  </Group>
  <Group title="Data bank" about="The agent sees only a value's name, and each use waits for your grant.">
    <Bank />
  </Group>
  <Group title="This browser"><Appearance /></Group>
  <Group title="Engine"><Engine /></Group>
</Screen>
