<script lang="ts">
  import { api } from "../api/client";
  import Confirm from "../ui/Confirm.svelte";
  import { takeFocus } from "../ui/focus";

  interface Props {
    name: string;
    label?: string;
    onset: () => unknown;
    onclose: () => void;
  }

  let { name, label = name, onset, onclose }: Props = $props();
  let value = $state("");
</script>

<Confirm
  title="Set {label}"
  verb="Store"
  work={() => api.PUT("/api/keys", { body: { name, value } }).then(onset)}
  {onclose}
>
  <input type="password" aria-label="Value" autocomplete="off" required bind:value {@attach takeFocus} />
  <p class="quiet small">It is kept in the system's keyring if there is one, and is never shown again.</p>
</Confirm>
