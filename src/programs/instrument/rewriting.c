#include "programs/instrument/rewriting.h"

static void
logged_variable_clear (gpointer variable)
{
  g_free (((LoggedVariable *) variable)->name);
  g_free (((LoggedVariable *) variable)->array);
}

LogNames *
log_names_new (void)
{
  LogNames *names = g_atomic_rc_box_new (LogNames);

  names->values = g_ptr_array_new_with_free_func (g_free);
  names->variables = g_array_new (FALSE, FALSE, sizeof (LoggedVariable));
  g_array_set_clear_func (names->variables, logged_variable_clear);
  return names;
}

LogNames *
log_names_ref (LogNames *names)
{
  return g_atomic_rc_box_acquire (names);
}

static void
log_names_clear (gpointer data)
{
  LogNames *names = data;

  g_ptr_array_unref (names->values);
  g_array_unref (names->variables);
}

void
log_names_unref (LogNames *names)
{
  g_atomic_rc_box_release_full (names, log_names_clear);
}

void
rewriting_free (Rewriting *self)
{
  g_clear_pointer (&self->source, g_bytes_unref);
  g_array_unref (self->sites);
  log_names_unref (self->names);
  g_free (self);
}
