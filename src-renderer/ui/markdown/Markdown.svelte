<!-- @component Draws a parsed tree. Every word goes in as text, so nothing in it can run. -->
<script lang="ts">
  import type { Block, Inline, Prose } from '#shared/markdown/tree.ts';
  import { pictureUrl } from '../pictures.ts';
  import './prose.css';

  interface Props {
    prose: Prose;
    /** False for players' eyes: links then neither lead to the GM's screens nor preview them. */
    links?: boolean;
    /** Puts paragraphs in line with the text around, for a log line or a label. */
    inline?: boolean;
    urlOf?: (hash: string) => string;
  }
  const { prose, links = true, inline = false, urlOf = pictureUrl }: Props = $props();

  const TAGS = { strong: 'strong', emphasis: 'em', delete: 'del' };
</script>

<!-- prettier-ignore -->
{#snippet phrase(nodes: Inline[])}{#each nodes as node, at (at)}{@render word(node)}{/each}{/snippet}

{#snippet word(node: Inline)}
  {#if node.type === 'text'}
    {node.value}
  {:else if node.type === 'inlineCode'}
    <code>{node.value}</code>
  {:else if node.type === 'break'}
    <br />
  {:else if node.type === 'wikiLink'}
    {#if node.to && links}
      <a class="wiki-link" href="#{node.to.route}" data-kind={node.to.kind} data-id={node.to.id}>
        {node.value}
      </a>
    {:else}
      <span class={{ dangling: !node.to }}>{node.value}</span>
    {/if}
  {:else if node.type === 'link'}
    <a href={node.url} title={node.url} target="_blank" rel="noreferrer">{@render phrase(node.children)}</a>
  {:else if node.type === 'picture'}
    <img src={urlOf(node.hash)} alt={node.alt} width={node.width} loading="lazy" />
  {:else if node.type === 'redaction'}
    <span class="bar" role="img" aria-label="Redacted"></span>
  {:else if node.type === 'secret'}
    <span class="secret"><b>{`${node.label} · `}</b>{@render phrase(node.children)}</span>
  {:else if 'children' in node}
    <svelte:element this={TAGS[node.type]}>{@render phrase(node.children)}</svelte:element>
  {/if}
{/snippet}

{#snippet cells(tag: 'th' | 'td', row: Inline[][], align: (string | null)[])}
  <tr>
    {#each row as cell, at (at)}
      <svelte:element this={tag} style:text-align={align[at]}>{@render phrase(cell)}</svelte:element>
    {/each}
  </tr>
{/snippet}

{#snippet blocks(nodes: Block[])}
  {#each nodes as node, at (at)}
    {#if node.type === 'paragraph'}
      <p>{@render phrase(node.children)}</p>
    {:else if node.type === 'heading'}
      <div class="heading-{node.depth}" role="heading" aria-level={Math.min(node.depth + 1, 6)}>
        {@render phrase(node.children)}
      </div>
    {:else if node.type === 'blockquote'}
      <blockquote>{@render blocks(node.children)}</blockquote>
    {:else if node.type === 'secretBlock'}
      <div class="secret-block"><b>{node.label}</b>{@render blocks(node.children)}</div>
    {:else if node.type === 'list'}
      <svelte:element this={node.ordered ? 'ol' : 'ul'} start={node.ordered ? node.start : undefined}>
        {#each node.children as { checked, children }, at (at)}
          <li data-checked={checked}>{@render blocks(children)}</li>
        {/each}
      </svelte:element>
    {:else if node.type === 'table'}
      <table>
        <thead>{@render cells('th', node.rows[0] ?? [], node.align)}</thead>
        <tbody>
          {#each node.rows.slice(1) as row, at (at)}{@render cells('td', row, node.align)}{/each}
        </tbody>
      </table>
    {:else if node.type === 'code'}
      <pre>{node.value}</pre>
    {:else}
      <hr />
    {/if}
  {/each}
{/snippet}

<div class={['prose', { 'in-line': inline }]}>{@render blocks(prose)}</div>
