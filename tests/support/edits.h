/* The edits that are offered for a source, as text to look through. */
#pragma once

#include "programs/edits/kinds.h"
#include "programs/edits/writing.h"

#include <string.h>

static inline Syntax *
read_source (const char *source)
{
  g_autoptr (GBytes) bytes = g_bytes_new (source, strlen (source));

  return syntax_new (bytes, TRUE, NULL);
}

/* A line for each edit: its kind, its line, and the code after it. */
static inline char *
list_with_clues (const char *source, Clues clues)
{
  g_autoptr (Syntax) syntax = read_source (source);
  GString *text = g_string_new ("\n");

  for (Stock stock = STOCK_BUILT; stock <= STOCK_WIDE; stock++)
    {
      g_autoptr (EditList) list = list_edits (syntax, clues, stock);

      for (guint i = 0; i < list->edits->len; i++)
        {
          const Edit *edit = &g_array_index (list->edits, Edit, i);
          g_autofree char *after = write_for_people (syntax->code, edit, TRUE);

          g_string_append_printf (text, "%s %d: %s\n", edit->kind->name, edit->line, after);
        }
    }
  return g_string_free (text, FALSE);
}

static inline char *
list_all (const char *source, int clue_line)
{
  return list_with_clues (source, (Clues){ "0\n", clue_line });
}
