/* What the tabs of a program and of a class have in common: a path, the bar, a line of news, and
 * the test that runs. It has the actions "test.start", "test.stop" and "test.choose". */
#pragma once

#include "app/tabs/tab-kinds.h"
#include "app/tabs/test/test-bar.h"
#include "programs/testing/tester.h"

#define ST_TYPE_TEST_TAB (st_test_tab_get_type ())
G_DECLARE_DERIVABLE_TYPE (StTestTab, st_test_tab, ST, TEST_TAB, StTab)

struct _StTestTabClass
{
  StTabClass parent_class;

  /* The user has asked for a test: call st_test_tab_run(). */
  void (*start) (StTestTab *tab);
  /* Optional. @tried counts the inputs of the latest program. */
  void (*progress) (StTestTab *tab, guint tried);
  void (*report) (StTestTab *tab, guint index, TestReport *report);
  /* The test has ended, or was stopped. */
  void (*finished) (StTestTab *tab);
};

/* A tab of a subclass. @launch may be NULL. */
StTab *st_test_tab_new (GType type, const char *path, const Launch *launch);

/* NULL if @draft names no file. */
StTab *st_test_tab_restore (GType type, const char *draft);

/* What it tests for, as in tools/test-target.h. */
const char *st_test_tab_get_target (gpointer tab);
void st_test_tab_set_target (gpointer tab, const char *target);

/* Programs that are opened while a problem of the user's own is in view are meant for that problem.
 * Either tab may be of any kind, or NULL. */
void st_test_tab_follow (StTab *tab, StTab *before);

/* The rest is for subclasses, each of which passes itself as @tab. */

void st_test_tab_set_content (gpointer tab, GtkWidget *content);
const char *st_test_tab_get_path (gpointer tab);
StTestBar *st_test_tab_get_bar (gpointer tab);

/* NULL hides the line. */
void st_test_tab_show_news (gpointer tab, const char *text);

/* With the bar's target and the tab's limits. The failure of @last, if any, is tried first. */
void st_test_tab_run (gpointer tab, const char *const *paths, const TestReport *last);
gboolean st_test_tab_is_running (gpointer tab);
