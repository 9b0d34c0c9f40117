/** Light, dark, or whatever the system is set to. It belongs to this computer, not to a campaign. */
export const theme = $state({ choice: localStorage.getItem('theme') ?? 'system' });

$effect.root(() => {
  $effect(() => {
    document.documentElement.dataset.theme = theme.choice;
    localStorage.setItem('theme', theme.choice);
  });
});
