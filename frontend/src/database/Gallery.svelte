<script lang="ts">
  import Media from "../files/Media.svelte";
  import Few from "../ui/Few.svelte";
  import Card from "./Card.svelte";
  import type { Group } from "./query";
  import { groupName } from "./rows";

  let { groups, key, columns }: { groups: Group[]; key: string; columns: string[] } = $props();
</script>

<div class="stack all">
  <Few of={groups} first={10} key={({ value }) => value}>
    {#snippet item(group)}
      {#if key}<h2>{groupName(group, key)} <span class="quiet small">{group.rows.length}</span></h2>{/if}
      <div class="grid">
        <Few of={group.rows} first={48} key={({ path }) => path}>
          {#snippet item(row)}
            <article class="card">
              <a class="cover quiet small" href={row.href} tabindex="-1" aria-hidden="true">
                {#if row.picture}{#key row.picture}<Media path={row.picture} />{/key}{:else if row.excerpt}<p>
                    {row.excerpt}
                  </p>{:else}<b>{[...row.title][0]}</b>{/if}
              </a>
              <Card {row} keys={columns} />
            </article>
          {/snippet}
        </Few>
      </div>
    {/snippet}
  </Few>
</div>

<style>
  .all {
    padding: 16px 22px 40px;
  }

  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 12px;
  }

  article {
    overflow: hidden;
  }

  .cover {
    display: grid;
    height: 104px;
    overflow: hidden;
    background: var(--sunken);
    text-decoration: none;

    p {
      padding: 10px 12px;
    }

    b {
      place-self: center;
      font-size: 28px;
    }

    :global(img) {
      width: 100%;
      height: 104px;
      border-radius: 0;
      object-fit: cover;
    }
  }
</style>
