<!-- @component After a list that is drawn in parts, it tells when the person has scrolled near its end. -->
<script lang="ts">
  let { onnear }: { onnear: () => void } = $props();

  function watch(end: HTMLElement) {
    const observer = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && onnear());
    observer.observe(end);
    return () => observer.disconnect();
  }
</script>

<div {@attach watch}></div>

<style>
  div {
    height: 1200px;
    margin-top: -1200px;
    pointer-events: none;
  }
</style>
