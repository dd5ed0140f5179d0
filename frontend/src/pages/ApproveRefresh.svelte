<script lang="ts">
  import { api } from "../api/client";
  import { Loaded } from "../state/work.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Problem from "../ui/Problem.svelte";
  import Terms from "./Terms.svelte";

  let { slug, onapproved, onclose }: { slug: string; onapproved: () => void; onclose: () => void } = $props();
  const review = new Loaded(() => api.GET("/api/pages/{slug}/refresh/approval", { params: { path: { slug } } }));
  review.load();

  async function approve() {
    const body = { pin: review.value?.pin ?? "" };
    await api.PUT("/api/pages/{slug}/refresh/approval", { params: { path: { slug } }, body });
    onapproved();
  }
</script>

<Confirm title="Let this script refresh the page?" verb="Approve and run" work={approve} {onclose} wide>
  <Problem of={review.refusal} />
  {#if review.value}<Terms review={review.value} />{/if}
  <p class="quiet small">
    The approval lasts 30 days, and ends if the page, the script or code that it can run changes.
  </p>
</Confirm>
