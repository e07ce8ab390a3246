#include "app/tabs/puzzle/puzzle-tab.h"

#include "document/draft-store.h"
#include "document/storage.h"

#include <glib/gi18n.h>

struct _StPuzzleTab
{
  StTab parent_instance;

  Draft *draft; /* the tutor owns it, once there is one */
  gboolean started;
  const char *file_news; /* what the banner has said of its file */
};

G_DEFINE_FINAL_TYPE (StPuzzleTab, st_puzzle_tab, ST_TYPE_TAB)

StTab *
st_puzzle_tab_new (Draft *draft)
{
  StPuzzleTab *self = g_object_new (ST_TYPE_PUZZLE_TAB, NULL);

  self->draft = draft;
  return ST_TAB (self);
}

Draft *
st_puzzle_tab_get_draft (StTab *tab)
{
  return ST_IS_PUZZLE_TAB (tab) ? ST_PUZZLE_TAB (tab)->draft : NULL;
}

static const Puzzle *
get_puzzle (StPuzzleTab *self)
{
  return self->draft->document->detection.puzzle;
}

/* The opening example and text without a name go by the puzzle's name. */
static char *
get_short_title (StPuzzleTab *self)
{
  g_autofree char *own = document_get_note (self->draft->document, "Title");
  const Origin *origin = &self->draft->origin;
  gboolean is_plain = origin->name == NULL
                      || (origin->kind == ORIGIN_BUILT_IN
                          && g_str_equal (origin->name, get_puzzle (self)->examples->title));

  return is_plain && *own == '\0' ? g_strdup (_ (get_puzzle (self)->title))
                                  : draft_get_title (self->draft);
}

static void
st_puzzle_tab_describe (StTab *tab, TabInfo *info)
{
  StPuzzleTab *self = ST_PUZZLE_TAB (tab);
  const Tutor *tutor = st_tab_get_tutor (tab);
  gboolean warns = tutor != NULL && tutor->sides.loss != NULL && !tutor_keeps_secrets (tutor);
  g_autofree char *title = get_short_title (self);

  info->title = g_strconcat (title, warns ? " ⚠" : "", NULL);
  info->name = draft_get_title (self->draft);
  info->path = self->draft->origin.kind == ORIGIN_FILE ? g_strdup (self->draft->origin.name) : NULL;
  info->icon = get_puzzle (self)->icon;
  info->unsaved = draft_is_unsaved (self->draft);
}

static char *
st_puzzle_tab_write_draft (StTab *tab)
{
  if (st_tab_get_tutor (tab) != NULL)
    tutor_record_place (st_tab_get_tutor (tab));
  return draft_write (ST_PUZZLE_TAB (tab)->draft);
}

static char *
st_puzzle_tab_digest_work (StTab *tab)
{
  return draft_digest_work (ST_PUZZLE_TAB (tab)->draft);
}

/* With @why, the tab holds the only copy of its text. With NULL, it no longer does. */
static void
set_file_news (StPuzzleTab *self, const char *why, const char *label)
{
  gboolean differed = self->draft->file_differs;

  self->draft->file_differs = why != NULL;
  if (why != self->file_news)
    st_banners_announce (st_page_get_banners (st_tab_get_page (ST_TAB (self))), why, label,
                         "win.reload");
  self->file_news = why;
  if (differed != self->draft->file_differs)
    st_tab_tell (ST_TAB (self), CHANGE_DRAFT);
}

gboolean
st_puzzle_tab_reload (StPuzzleTab *self, GError **error)
{
  g_autofree char *path = g_strdup (self->draft->origin.name);
  g_autoptr (GBytes) bytes = storage_read_regular (path, error);
  Document *document =
    bytes != NULL ? document_from_bytes (bytes, (ReadHints){ get_puzzle (self) }, NULL, error)
                  : NULL;

  if (document == NULL)
    return FALSE;

  g_autofree char *fingerprint = storage_fingerprint (bytes);

  tutor_open (st_tab_get_tutor (ST_TAB (self)), document,
              (Origin){ ORIGIN_FILE, path, fingerprint });
  set_file_news (self, NULL, NULL);
  return TRUE;
}

void
st_puzzle_tab_check_file (StPuzzleTab *self)
{
  const Draft *draft = self->draft;

  if (!self->started || draft->origin.kind != ORIGIN_FILE)
    return;
  if (!g_file_test (draft->origin.name, G_FILE_TEST_EXISTS))
    set_file_news (self, _ ("The file is no longer there. This tab has kept its text."), NULL);
  else if (!draft_file_has_changed (draft, draft->origin.name))
    set_file_news (self, NULL, NULL);
  else if (!draft_is_edited (draft) && st_puzzle_tab_reload (self, NULL))
    st_tab_notify (ST_TAB (self), _ ("The file has changed, and was read again"));
  else
    set_file_news (self, _ ("Another program has changed the file. This tab has kept its text."),
                   _ ("Read the File Again"));
}

StPage *
st_puzzle_tab_start (StPuzzleTab *self)
{
  if (self->started)
    return st_tab_get_page (ST_TAB (self));

  StPage *page =
    st_page_new (tutor_new (get_puzzle (self), self->draft, st_tab_get_limits (ST_TAB (self))));

  self->started = TRUE;
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (page));
  st_tab_set_page (ST_TAB (self), page);
  return page;
}

static void
st_puzzle_tab_set_shown (StTab *tab, gboolean shown)
{
  StPuzzleTab *self = ST_PUZZLE_TAB (tab);

  if (!shown)
    return;
  st_puzzle_tab_start (self);
  st_puzzle_tab_check_file (self);
}

static void
st_puzzle_tab_finalize (GObject *object)
{
  if (!ST_PUZZLE_TAB (object)->started)
    draft_free (ST_PUZZLE_TAB (object)->draft);
  G_OBJECT_CLASS (st_puzzle_tab_parent_class)->finalize (object);
}

static void
st_puzzle_tab_class_init (StPuzzleTabClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_puzzle_tab_finalize;
  ST_TAB_CLASS (klass)->describe = st_puzzle_tab_describe;
  ST_TAB_CLASS (klass)->write_draft = st_puzzle_tab_write_draft;
  ST_TAB_CLASS (klass)->digest_work = st_puzzle_tab_digest_work;
  ST_TAB_CLASS (klass)->set_shown = st_puzzle_tab_set_shown;
}

static void
st_puzzle_tab_init (StPuzzleTab *self)
{
}

static StTab *
restore (const char *text)
{
  Draft *draft = draft_read (text, NULL);

  return draft != NULL ? st_puzzle_tab_new (draft) : NULL;
}

const TabKind puzzle_tab_kind = {
  .name = PUZZLE_DRAFT_KIND,
  .get_type = st_puzzle_tab_get_type,
  .restore = restore,
  .patterns = (const char *const[]){ "*.puzzle", "*.in", "*.txt", "*.IN", "*.TXT", NULL },
};
