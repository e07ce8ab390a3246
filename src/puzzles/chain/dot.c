/* The overlap graph in the DOT language, with the current chain in bold. */
#include "puzzles/chain/parts.h"

#include "text/quote.h"

static void
write_edges (GString *dot, const Moment *moment, int from)
{
  const ChainPlan *plan = moment->plan;

  for (Words words = plan->followers[from]; words != 0; words &= words - 1)
    {
      int to = FIRST_SLOT (words);
      g_autofree char *shared =
        g_utf8_substring (plan->input->words[to].text, 0, chain_overlap (plan, from, to));
      g_autofree char *label = quote_for_dot (shared);
      gboolean in_chain = FALSE;

      for (int i = 0; i < moment->path.length; i++)
        in_chain |=
          chain_vertex_before (&moment->path, i) == from && path_get (&moment->path, i) == to;
      g_string_append_printf (dot, "  w%d -> w%d [label=%s%s];\n", from, to, label,
                              in_chain ? ", penwidth=3, color=blue" : "");
    }
}

char *
chain_graph_dot (const Moment *moment)
{
  const ChainInput *input = ((const ChainPlan *) moment->plan)->input;
  GString *dot = g_string_new ("digraph overlaps {\n");

  for (int i = 0; i <= input->n_words; i++)
    {
      int word = i == 0 ? START_VERTEX : i - 1;
      g_autofree char *label = quote_for_dot (input->words[word].text);

      g_string_append_printf (dot, "  w%d [label=%s%s];\n", word, label,
                              i == 0 ? ", shape=doublecircle" : "");
      write_edges (dot, moment, word);
    }
  return g_string_free (g_string_append (dot, "}\n"), FALSE);
}
