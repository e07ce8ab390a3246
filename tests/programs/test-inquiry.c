/* The budget of a search for the wrong line. */
#include "programs/edits/inquiry.h"

/* After 13 s, two runs that meet a limit of 1.5 s would pass the 15 s of the budget. */
static void
test_budget (void)
{
  Inquiry inquiry = { .start_time = g_get_monotonic_time () };

  inquiry.spent_microseconds = 11 * G_USEC_PER_SEC;
  g_assert_false (inquiry_is_ending (&inquiry));
  inquiry.spent_microseconds = 13 * G_USEC_PER_SEC;
  g_assert_true (inquiry_is_ending (&inquiry));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/inquiry/budget", test_budget);
  return g_test_run ();
}
