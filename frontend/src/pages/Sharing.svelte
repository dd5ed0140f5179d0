<script lang="ts">
  import { untrack } from "svelte";
  import { api, BAD_INPUT, got, Refused } from "../api/client";
  import { download } from "../files/download";
  import type { PageView, Sharing } from "../api/schema";
  import { href } from "../state/route.svelte";
  import { toasts } from "../state/toasts.svelte";
  import { Action } from "../state/work.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Problem from "../ui/Problem.svelte";
  import Link from "./Link.svelte";

  interface Props {
    page: PageView;
    sharing: Sharing;
    onchange: () => unknown;
    onclose: () => void;
  }

  const LOOKS_SECRET = 428;

  let { page, sharing, onchange, onclose }: Props = $props();
  // The copy that the form makes or updates.
  const share = $derived(sharing.runs_scripts ? sharing.stand_in?.share : page.share);
  let withData = $state(untrack(() => !!share?.has_data));
  let password = $state("");
  let dropsPassword = $state(false);
  let last: (anyway: boolean) => Promise<unknown>;
  const action = new Action();
  const params = $derived({ path: { slug: page.slug } });

  const run = (work: typeof last, anyway = false) => action.run(() => (last = work)(anyway).finally(onchange));

  function onunpublished() {
    dropsPassword = false; // Its box is no longer shown.
    action.refusal = undefined;
    return onchange();
  }

  /** Both buttons send all of the form. */
  function filledIn(anyway: boolean) {
    if (password && dropsPassword) {
      throw new Refused(BAD_INPUT, "Type a new password or take the password off, not both", "Nothing was shared.");
    }
    return { with_data: withData, anyway, password: password || null };
  }

  async function publish(anyway: boolean) {
    const body = { ...filledIn(anyway), ...(dropsPassword && { password: "" }) };
    await api.PUT(`/api/pages/{slug}/share${sharing.runs_scripts ? "/stand-in" : ""}`, { params, body });
    [password, dropsPassword] = ["", false];
    toasts.show("The copy is published.");
  }

  async function saveAsFile(anyway: boolean) {
    if (share?.has_password && !password && !dropsPassword) {
      const fix = "Type a password for the file, or tick “Take the password off” to save it without one.";
      throw new Refused(BAD_INPUT, "No file was saved, because Fabr does not keep the link's password", fix);
    }
    const body = filledIn(anyway);
    const text = await got(api.POST("/api/pages/{slug}/export", { params, body }));
    download(text, `${page.slug}.html`);
    toasts.show(body.password ? "The file is encrypted with your password." : "Anyone who has the file can read it.");
  }
</script>

<Dialog title="Share a view-only copy" {onclose}>
  {#if page.share}<Link slug={page.slug} url={page.share.url} {onunpublished} />{/if}
  {#if sharing.is_on}
    {#if sharing.runs_scripts && !sharing.lack}
      <p class="notice">
        This page may run a script on your machine, so it {page.share
          ? "cannot be published again"
          : "is never published"}.
        {#if sharing.stand_in}
          The separate page <a href={href("pages", sharing.stand_in.slug)}>{sharing.stand_in.name}</a> is made from it.
        {:else}
          You can publish a separate view-only page that is made from it. This one stays as it is.
        {/if}
      </p>
    {/if}
    {#if sharing.stand_in?.share}
      <Link slug={sharing.stand_in.slug} url={sharing.stand_in.share.url} {onunpublished} />
    {/if}
    <p class="quiet">The copy has the page's HTML, name and description. It runs no actions, and does not refresh.</p>
    <label class="row"><input type="checkbox" bind:checked={withData} />Include its data, as it now is</label>
    <label class="field">
      {share?.has_password ? "A new password (optional)" : "Password (optional)"}
      <input type="password" autocomplete="new-password" bind:value={password} />
    </label>
    {#if share?.has_password}
      <label class="row"><input type="checkbox" bind:checked={dropsPassword} />Take the password off</label>
    {/if}
    {#if !sharing.server}
      <details class="quiet small">
        <summary>A link needs a share server of your own</summary>
        Run <code>fabr share-server</code> where others can reach it, and name it in
        <code>FABRIC_PAGES_SHARE_API_URL</code>.
      </details>
    {:else if sharing.lack}
      <p class="notice waits">{sharing.lack}</p>
    {/if}
  {/if}
  {#if action.refusal?.status === LOOKS_SECRET}
    <div class="notice waits stack" role="alert">
      <p>{action.refusal.why}.</p>
      <div><button class="button" onclick={() => run(last, true)}>Share it anyway</button></div>
    </div>
  {:else}
    <Problem of={action.refusal} />
  {/if}
  {#if sharing.is_on}
    <div class="row wrap">
      {#if !sharing.lack}
        <button class="button primary" aria-disabled={action.busy} onclick={() => run(publish)}>
          {share?.url ? "Update the copy" : sharing.runs_scripts ? "Publish a view-only page" : "Publish"}
        </button>
      {/if}
      <button class={["button", { primary: sharing.lack }]} onclick={() => run(saveAsFile)}>Save as one file</button>
    </div>
  {/if}
</Dialog>
