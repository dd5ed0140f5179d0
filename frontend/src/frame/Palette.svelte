<script lang="ts">
  import Circle from "@lucide/svelte/icons/circle";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Folder from "@lucide/svelte/icons/folder";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import FolderPlus from "@lucide/svelte/icons/folder-plus";
  import LayoutDashboard from "@lucide/svelte/icons/layout-dashboard";
  import Plus from "@lucide/svelte/icons/plus";
  import SunMoon from "@lucide/svelte/icons/sun-moon";
  import FileText from "@lucide/svelte/icons/file-text";
  import TextSearch from "@lucide/svelte/icons/text-search";
  import { api } from "../api/client";
  import type { Meaning } from "../api/schema";
  import { describe, TypedTitle, type Entry } from "../dates/reading.svelte";
  import { titleOf } from "../notes/paths";
  import { loading } from "../state/loading.svelte";
  import { THEMES, type Theme } from "../state/themes";
  import { board } from "../state/board.svelte";
  import { theme } from "../state/kept.svelte";
  import { palette } from "../state/palette.svelte";
  import { router } from "../state/route.svelte";
  import { attempt } from "../state/work.svelte";
  import { filing } from "../tasks/filing.svelte";
  import { tree } from "../tasks/tree.svelte";
  import type { Choice } from "../ui/choices";
  import Picker from "../ui/Picker.svelte";
  import { folderOf, isClosed } from "../words";
  import { SCREENS } from "./screens";

  let { go }: { go: (screen: string) => void } = $props();

  // Made once, so that the choice under the cursor is not swapped for another while a task works.
  const rows = [...board.byId.values()].sort((a, b) => Number(isClosed(a.status)) - Number(isClosed(b.status)));
  const choices: Choice[] = [
    ...palette.offered,
    { label: "New todo", icon: Plus, take: () => tree.startAdding() },
    { label: "New folder", icon: FolderPlus, take: () => filing.askForFolder() },
    ...SCREENS.map(({ name, label, icon }) => ({ label, hint: "Go to", icon, take: () => go(name) })),
    { label: "Open or add a workspace", icon: FolderOpen, take: () => (palette.shows = "workspaces") },
    ...rows.map((row) => ({
      label: row.title,
      hint: folderOf(row.path),
      icon: isClosed(row.status) ? CircleCheck : Circle,
      take: () => router.go("tasks", row.id),
    })),
    ...board.folders.map((path) => ({
      label: path,
      hint: "Add a todo here",
      icon: Folder,
      take: () => tree.startAdding(path),
    })),
    ...Object.entries(THEMES).map(([name, label]) => ({
      label: `Theme: ${label}`,
      icon: SunMoon,
      take: () => (theme.value = name as Theme),
    })),
  ];

  const listed = loading(() => api.GET("/api/pages"));
  const pages = $derived(
    (listed.value ?? []).map(({ slug, name }) => ({
      label: name,
      hint: `Page ${slug}`,
      icon: LayoutDashboard,
      take: () => router.go("pages", slug),
    })),
  );

  const files = loading(() => api.GET("/api/notes/names", { params: { query: { path: "" } } }));
  const notes = $derived(
    (files.value ?? [])
      .filter(({ path }) => !board.rows.has(path))
      .map(({ path, aliases }) => ({
        label: titleOf(path),
        hint: [folderOf(path), ...aliases].filter(Boolean).join(" · "),
        icon: FileText,
        take: () => router.go("notes", path),
      })),
  );

  let query = $state("");
  const typed = new TypedTitle(() => query);

  function addingTodo(title: string, entry: () => Entry | Promise<Entry>, meaning?: Meaning): Choice {
    const take = () => attempt(async () => router.go("tasks", await tree.add(tree.folder, await entry())));
    return {
      label: `Add the todo “${title}”`,
      chip: meaning && describe(meaning),
      hint: tree.folder,
      icon: Plus,
      take,
    };
  }

  function adding(title: string): Choice[] {
    const [meant, ...others] = typed.meanings;
    return [
      addingTodo(typed.title, () => typed.entry(), meant),
      ...others.map((other) => addingTodo(typed.title, () => ({ title: typed.title, ...other }), other)),
      ...(meant ? [addingTodo(title.trim(), () => ({ title }))] : []),
      {
        label: `Write the note “${title.trim()}”`,
        icon: FileText,
        take: () => router.go("notes", `${title.trim()}.md`),
      },
      {
        label: `Search the files for “${title.trim()}”`,
        icon: TextSearch,
        take: () => router.go("search", title.trim()),
      },
    ];
  }
</script>

<Picker
  title="Search and commands"
  placeholder="Find a todo, a note, a folder or a command"
  choices={[...choices, ...pages, ...notes]}
  bind:query
  more={adding}
  onclose={() => (palette.shows = undefined)}
/>
