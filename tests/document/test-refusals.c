/* Bad input is refused with its line, its column and its cause, and the limits are exact. */
#include "document/storage.h"
#include "support/samples.h"
#include "support/support.h"
#include "text/decode.h"

#include <string.h>
#include <sys/stat.h>

static void
assert_fault (const GError *error, const char *place, const char *cause)
{
  g_assert_nonnull (error);

  g_autofree char *message = text_error_describe (error, "FILE");
  g_autofree char *start = g_strdup_printf ("FILE:%s: ", place);

  assert_contains (message, start);
  assert_contains (message, cause);
}

static void
assert_bytes_refused (const char *data, gsize size, const char *place, const char *cause)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;

  if (document_from_bytes (bytes, (ReadHints){ 0 }, NULL, &error) != NULL)
    g_error ("this was accepted:\n%s", data);
  assert_fault (error, place, cause);
}

static void
assert_refused (const char *text, const char *place, const char *cause)
{
  assert_bytes_refused (text, strlen (text), place, cause);
}

static void
assert_accepted (const char *text, const char *puzzle)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Document) document = document_from_text (text, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (document->detection.puzzle->id, ==, puzzle);
}

static void
test_faults (void)
{
  static const struct
  {
    const char *text, *place, *cause, *puzzle;
  } faults[] = {
    { "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n", "5:6", "the 0 that ends column 4", "Mayan" },
    { "3\n1 0\n2 l 0\n2 3 4 0\n3 1 0\n0\n", "3:3", "“l” is not a number", "Mayan" },
    { "1O\n0\n1 1 1 0\n0\n0\n0\n", "1:1", "“1O” is not a number", "Mayan" },
    { "2\n-1 0\n0\n0\n0\n0\n", "2:1", "-1 is out of range", "Mayan" },
    { "2\n4294967297 0\n0\n0\n0\n0\n", "2:1", "4294967297 is out of range", "Mayan" },
    { "2\n1.5 0\n0\n0\n0\n0\n", "2:1", "“1.5” is not a number", "Mayan" },
    { MAYAN_SAMPLE "1 0\n", "7:1", "comes after the fifth column", "Mayan" },
    { "3\n1\n1\n1\n1\n", "5:2", "the 0 that ends column 0", "Mayan" },
    { "5\nABCED\nBDACE\n", "3:6", "expected three rows", "Alphametic" },
    { "5\nABCED\nBDAC\nEBBAA\n", "3:1", "4 letters; expected 5", "Alphametic" },
    { "5\nABCED\nBDAFE\nEBBAA\n", "3:4", "“F” is not a digit of base 5", "Alphametic" },
    { "4\nAABD\nABAD\nBAAD\n", "4:1", "the letter C is in no row", "Alphametic" },
    { "5\nABCED+BDACE+ABCDE=EBBAA\n", "2:19", "a fourth row", "Alphametic" },
    { "5\n  ABCED\n+ BDAC\n= EBBAA\n", "3:3", "4 letters; expected 5", "Alphametic" },
    { "3\nABC\nABD\nCAB\n", "3:3", "“D” is not a digit of base 3", "Alphametic" },
    { "3\nABC\nABCA\nCAB\n", "3:1", "4 letters; expected 3", "Alphametic" },
    { ALPHAMETIC_SAMPLE "1 0 3 4 2\n", "5:1", "“1” is not a letter", "Alphametic" },
    { "at\ntouch\ncheat\na\n", "1:1", "expected the number of words", "Word Chain" },
    { "字串变换\n" REWRITE_SAMPLE, "1:1", "stands alone", "Rewrite" },
    { "abcd\nxyz\nabc xu\nud y\ny yz", "1:1", "stands alone", "Rewrite" },
    { "Input: 11\n0\n0\n0\n0\n0\n", "1:8", "11 is out of range", "Mayan" },
    { "5\nA B C E D\nB  D  A  F  E\nE B B A A\n", "3:10", "“F” is not a digit", "Alphametic" },
    { "S E N D\n+ M ? R E\n= M O N E Y\n", "2:5", "“?” is not a letter", "Alphametic" },
    { "SEND\nMORE + MONEY\n", "2:13", "expected “=” and the sum", "Alphametic" },
    { "SEND + MORE\n", "1:12", "expected “=” and the sum", "Alphametic" },
    { "AB * C = DE\n", "1:4", "a product", "Alphametic" },
    { "AB×C=DE\n", "1:3", "a product", "Alphametic" },
    { "AB x CD = EFG\n", "1:4", "a product", "Alphametic" },
    { "AB\nx C\n---\nDE\n", "2:1", "a product", "Alphametic" },
    { "A + B - C = D\n", "1:7", "neither one sum nor one difference", "Alphametic" },
    { "AB\nBC\n- C\n---\nDE\n", "3:1", "neither one sum", "Alphametic" },
    { "AB-(C-D)=E\n", "1:4", "“(” is not a letter", "Alphametic" },
    { "3 1 0 2 1 0 2 3 4 0 3 1 0 2 4 3 4", "1:34", "the 0 that ends column 4", "Mayan" },
    { "2831O4765\n123804765\n", "1:1", "is no tile", "Tiles" },
    { "2 B 3\n1 0 4\n7 6 5\n", "1:3", "“B” is no tile", "Tiles" },
    { "A+B=C+D\n", "1:6", "neither one sum", "Alphametic" },
    { "A + B = C = D\n", "1:11", "“=” is out of place", "Alphametic" },
    { "AB+=C\n", "1:3", "“+” is out of place", "Alphametic" },
    { "1 + 2 = 3\n", "1:1", "every digit is given", "Alphametic" },
    { "SEND + M?RE = MONEY\n", "1:9", "“?” is not a letter", "Alphametic" },
    { CLASSIC_SAMPLE "3\n", "2:1", "“3” is out of place", "Alphametic" },
    { "abcd xyz\nabc xu\nud\ny yz\n", "3:1", "“ud” is half a rule", "Rewrite" },
    { "a b\nb + c\nc d\n", "2:5", "“c” is a third string", "Rewrite" },
    { "abcd xyz\nabc xu u\n", "2:8", "“u” is a third string", "Rewrite" },
    { "abcd xyz\nabc ->\nud y z\n", "3:6", "“z” is a third string", "Rewrite" },
    { REWRITE_SAMPLE "3\n", "5:1", "“3” is half a rule", "Rewrite" },
    { "ab cd\nb c\nd\n1 2\n3 4\n", "3:1", "“d” is half a rule", "Rewrite" },
    { "5\nat\ntouch\ncheat\ntact\na\n", "6:2", "ends after 4 words", "Word Chain" },
    { "2\nat\ntouch\ncheat\ntact\na\n", "4:1", "“cheat” is not one letter", "Word Chain" },
    { "题目：\nabcd xyz\nud\n", "3:1", "“ud” is half a rule", "Rewrite" },
    { "// 3\n// 1 0\n// 2 l 0\n// 0\n// 0\n// 0\n", "3:6", "“l” is not a number", "Mayan" },
    { "2\nat\ntouch\n", "3:6", "expected the start letter", "Word Chain" },
    { CHAIN_SAMPLE "b\n", "8:1", "comes after the start letter", "Word Chain" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *reader = g_strdup_printf ("(read as %s)", faults[i].puzzle);

      assert_refused (faults[i].text, faults[i].place, faults[i].cause);
      assert_refused (faults[i].text, faults[i].place, reader);
    }
}

static void
test_pages_with_no_sample (void)
{
  static const struct
  {
    const char *text, *place;
  } pages[] = {
    { "练习题\n按规则求解。\n样例\n" REWRITE_SAMPLE "3\n", "2:1" },
    { "My task\n样例\n" REWRITE_SAMPLE "3\n", "2:1" },
    { "样例\n" REWRITE_SAMPLE "3\n", "6:1" },
    { "Two words\nExample 1\n" REWRITE_SAMPLE "NO ANSWER!\n", "2:1" },
    { "Problem Description\nChange strings.\nTime Limit\n", "1:1" },
    { "# P1032\n## 题目描述\n已知 两个字串\n## 输入格式\n如下\n", "4:1" },
    { "## 输入格式\n```\nA B\nA1 B1\n```\n## 输出格式\n一个数\n", "6:1" },
    { "P1032 字串变换\n输出\n最少的步数。\n", "2:1" },
    { "String Game\nTime limit\nMemory limit\n", "2:1" },
    { "Input\nTwo strings.\nOutput\nThe steps.\n", "2:1" },
    { "Sample Input\nSample Output\nNO ANSWER!\n", "2:1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    assert_refused (pages[i].text, pages[i].place, "no sample input was found");
}

static void
test_places_are_the_users (void)
{
  g_autoptr (GBytes) wide = text_encode ("\uFEFF2\r\n1 1 x 0\r\n0\r\n0\r\n0\r\n0", "UTF-16BE");

  assert_refused ("输入 #1\r\n\r\n```\r\n2\r\n\t１\u3000\u200B 1  x 0\r\n0\r\n0\r\n0\r\n0", "5:9",
                  "“x”");
  assert_refused ("\uFEFF11\r0\r0\r0\r0\r0", "1:1", "11 is out of range");
  assert_refused ("a b\r\re\u0301e\u0301 c d\r", "3:8", "“d” is a third string");
  assert_bytes_refused (g_bytes_get_data (wide, NULL), g_bytes_get_size (wide), "2:5", "“x”");
}

static char *
repeat (const char *before, const char *piece, int count, const char *after)
{
  GString *text = g_string_new (before);

  for (int i = 0; i < count; i++)
    g_string_append (text, piece);
  return g_string_free (g_string_append (text, after), FALSE);
}

static void
test_limits_of_size (void)
{
  static const struct
  {
    const char *puzzle, *before, *piece;
    int most;
    const char *after, *place, *cause;
  } limits[] = {
    { "mayan", "1\n", "1 ", 7, "0\n0\n0\n0\n0\n", "2:15", "more than 7 blocks" },
    { "alphametic", "A + B = ", "C", 26, "\n", "1:9", "at most 26" },
    { "alphametic", "A", "+A", 255, "=BC\n", "1:513", "at most 256" },
    { "rewrite", "a b\n", "a c\n", 64, "", "66:1", "at most 64" },
    { "rewrite", "a b\nc ", "𝒳", 200, "\n", "2:3", "at most 200" },
    { "chain", "1\n", "𝒳", 200, "\na\n", "2:1", "at most 200" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      g_autofree char *largest =
        repeat (limits[i].before, limits[i].piece, limits[i].most, limits[i].after);
      g_autofree char *too_large =
        repeat (limits[i].before, limits[i].piece, limits[i].most + 1, limits[i].after);

      assert_accepted (largest, limits[i].puzzle);
      assert_refused (too_large, limits[i].place, limits[i].cause);
    }
}

static void
test_limits_of_number (void)
{
  g_autofree char *words = repeat ("64\n", "aba\n", 64, "a\n");
  g_autofree char *more_words = repeat ("65\n", "aba\n", 65, "a\n");
  g_autofree char *rows = repeat ("26\n", "ABCDEFGHIJKLMNOPQRSTUVWXYZ\n", 3, "");
  g_autofree char *longer_rows = repeat ("27\n", "ABCDEFGHIJKLMNOPQRSTUVWXYZA\n", 3, "");

  assert_accepted ("10\n10 0\n0\n0\n0\n0\n", "mayan");
  assert_refused ("11\n1 0\n0\n0\n0\n0\n", "1:1", "moves, from 1 to 10");
  assert_refused ("0\n1 0\n0\n0\n0\n0\n", "1:1", "moves, from 1 to 10");
  assert_refused ("1\n11 0\n0\n0\n0\n0\n", "2:1", "a color from 1 to 10");
  assert_accepted (words, "chain");
  assert_refused (more_words, "1:1", "words, from 1 to 64");
  assert_refused ("0\na\n", "1:1", "words, from 1 to 64");
  assert_accepted (rows, "alphametic");
  assert_refused (longer_rows, "1:1", "the base, from 1 to 26");
  assert_accepted ("ABCDE + FGHIJ = ABC\n", "alphametic");
  assert_refused ("ABCDE + FGHIJ = ABK\n", "1:19", "at most 10 different letters");
}

static void
test_no_text (void)
{
  static const char png[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x10";
  static const char zip[] = "PK\x03\x04\x14\x00\x06\x00\x08\x00";
  static const char zeros[64] = { 0 };

  assert_refused ("", "1:1", "this is empty");
  assert_refused ("\uFEFF \r\n\t\u3000\x1A", "1:1", "this is empty");
  assert_refused ("# Title\nSample Input\n", "1:1", "only titles");
  assert_refused ("a b\nc \x01\n", "2:3", "binary file");
  assert_refused ("\uFEFFa b\nc \xFF\n", "2:3", "not UTF-8");
  assert_refused ("\uFEFFa \xFF\n", "1:3", "not UTF-8");
  assert_refused ("\uFEFFa b\nc \xF5\x80\x80\x80\n", "2:3", "not UTF-8");
  assert_refused ("\uFEFFa \xF4\x90\x80\x80\n\xFF", "1:3", "not UTF-8");
  assert_bytes_refused (CHAIN_SAMPLE, sizeof CHAIN_SAMPLE, "8:1", "the byte 0x00");
  assert_bytes_refused (png, sizeof png - 1, "1:1", "binary file");
  assert_bytes_refused (zip, sizeof zip - 1, "1:1", "binary file");
  assert_bytes_refused (zeros, sizeof zeros, "1:1", "binary file");
}

static void
assert_unreadable (GBytes *(*read) (const char *, GError **), const char *path, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read (path, &error));
  assert_fault (error, "1:1", cause);
}

static void
test_no_file (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *missing = scratch_path (&scratch, "missing.in");

  assert_unreadable (storage_read, scratch.path, "this is a folder");
  assert_unreadable (storage_read, missing, "No such file");
#ifdef G_OS_UNIX
  g_autofree char *fifo = scratch_path (&scratch, "pipe.in");

  g_assert_no_errno (mkfifo (fifo, 0600));
  assert_unreadable (storage_read, "/dev/zero", "more than 1 MiB");
  assert_unreadable (storage_read_regular, fifo, "a pipe or a device");
#endif
}

static void
test_file_size (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  int padding = (int) (MAX_FILE_SIZE - strlen (MAYAN_SAMPLE));
  g_autofree char *largest = repeat (MAYAN_SAMPLE, "\n", padding, "");
  g_autofree char *too_large = g_strconcat (largest, "\n", NULL);
  g_autofree char *good = scratch_write (&scratch, "good.in", largest);
  g_autofree char *bad = scratch_write (&scratch, "bad.in", too_large);
  g_autoptr (GBytes) bytes = storage_read (good, NULL);

  g_assert_cmpuint (g_bytes_get_size (bytes), ==, MAX_FILE_SIZE);
  assert_accepted (largest, "mayan");
  assert_unreadable (storage_read, bad, "more than 1 MiB");
}

#define HEAD "[Search Tutor]\nFormat=1\nPuzzle=chain\n"

static void
test_puzzle_files (void)
{
  g_autoptr (GString) crowded = g_string_new (HEAD "Input=1\\na\\na\n");

  assert_refused ("[Search Tutor]\nFormat=2\nShape=new\n", "2:8", "upgrade Search Tutor");
  assert_refused ("[Search Tutor]\nFormat=one\n", "2:8", "expected Format=1");
  assert_refused ("\n[Search Tutor]\nPuzzle=chain\n", "2:1", "the key Format is missing");
  assert_refused ("[Search Tutor]\nFormat=1\nPuzzle=chess\n", "3:8", "expected mayan, ");
  assert_refused (HEAD, "1:1", "the key Input is missing");
  assert_refused (HEAD "Input=1\\na\\qb\\na\n", "4:7", "stray backslash");
  assert_refused (HEAD "Input=1\nat\na\n", "5:1", "no line of a .puzzle file");
  assert_refused (HEAD "Input = 1\\n语语\\nxy\n", "4:16", "“xy” is not one letter");
  assert_refused (HEAD "Input=1\\r\\nat\\r\\nxy\\r\\n\n", "4:18", "“xy” is not one letter");
  assert_refused (HEAD "Input=1\\rat\\rxy\\r\n", "4:14", "“xy” is not one letter");
  for (int i = 1; i <= 201; i++)
    g_string_append_printf (crowded, "[Bookmark %d]\n", i);
  assert_refused (crowded->str, "205:1", "at most 200");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/refusals/faults", test_faults);
  g_test_add_func ("/refusals/pages-with-no-sample", test_pages_with_no_sample);
  g_test_add_func ("/refusals/places-are-the-users", test_places_are_the_users);
  g_test_add_func ("/refusals/limits-of-size", test_limits_of_size);
  g_test_add_func ("/refusals/limits-of-number", test_limits_of_number);
  g_test_add_func ("/refusals/no-text", test_no_text);
  g_test_add_func ("/refusals/no-file", test_no_file);
  g_test_add_func ("/refusals/file-size", test_file_size);
  g_test_add_func ("/refusals/puzzle-files", test_puzzle_files);
  return g_test_run ();
}
