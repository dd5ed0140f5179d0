<!-- @component The first screen, for as long as the agent has no model and the person has not put that off. -->
<script lang="ts">
  import logo from "../logo.svg";
  import ModelForm from "../settings/ModelForm.svelte";
  import { modelIsPutOff } from "../state/kept.svelte";
</script>

<main>
  <div class="stack">
    <header>
      <img src={logo} alt="" width="36" height="36" />
      <h1>Choose a model</h1>
      <p class="quiet">
        The agent needs one to work on your todos: a hosted service, or a server of your own. Todos and notes work
        without it.
      </p>
    </header>
    <ModelForm oncancel={() => (modelIsPutOff.value = true)} />
  </div>
</main>

<style>
  main {
    flex: 1;
    overflow-y: auto;
  }

  div {
    gap: 22px;
    max-width: 440px;
    margin: 0 auto;
    padding: 12dvh 20px 32px;
  }

  h1 {
    margin: 8px 0 4px;
    font-size: 20px;
  }
</style>
