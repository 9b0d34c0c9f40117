<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import { theme } from '#renderer/app/theme.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import SeedSetting from '../dice/SeedSetting.svelte';

  const open = campaign();
  const themes = [
    { id: 'system', name: 'As the system' },
    { id: 'light', name: 'Light' },
    { id: 'dark', name: 'Dark' },
  ];
</script>

<Page title="Settings" subtitle={open.about.path}>
  {#snippet actions()}
    <button onclick={() => run('app/close', {})}>Close campaign</button>
  {/snippet}
  <div class="grid">
    <Card title="Campaign">
      <TextField
        label="Campaign name"
        value={open.about.name}
        save={(name, from) => ['campaign/rename', { name, from }]}
      />
    </Card>
    <SeedSetting />
    <Card title="Appearance">
      <Choice
        label="Theme"
        options={themes}
        value={theme.choice}
        onchange={(choice) => (theme.choice = choice)}
      />
    </Card>
  </div>
  <Card title="House rules">
    <p class="muted">
      Where the game’s text is silent or contradicts itself, you choose. The first choice is the default. A
      change never rewrites what was already paid or rolled.
    </p>
    <ul class="lines">
      {#each open.about.houseRules as rule (rule.id)}
        <li>
          <div class="grow">
            <h3>{rule.name}</h3>
            <p class="muted">{rule.effect}</p>
          </div>
          <div class="choices">
            <Choice
              label={rule.name}
              options={rule.choices}
              value={rule.chosen}
              onchange={(choice) => run('campaign/setHouseRule', { rule: rule.id, choice })}
            />
          </div>
        </li>
      {/each}
    </ul>
  </Card>
  <Card title="Credits">
    <p>{open.about.game.name}: {open.about.game.credit}</p>
    <p class="muted">Muster is unofficial, and is not endorsed by the games’ authors or publishers.</p>
  </Card>
</Page>

<style>
  .choices {
    width: 44%;
  }
</style>
