/* Puzzles as people bring them: each ordinary form reads as the clean text does. */
#include "support/samples.h"
#include "support/support.h"

#include <string.h>

#define NO_RULE "no rule applies to the start; that is a guess"
#define NO_COLUMNS "its lines are not its columns; that is a guess"

typedef struct
{
  const char *first;
  const char *second;
} Two;

/* The text may have a warning, which holds @warning, only if that is not NULL. */
static void
assert_bytes_read_as (GBytes *bytes, ReadHints hints, const char *clean, const char *warning)
{
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (Document) document = document_from_bytes (bytes, hints, warnings, &error);

  if (document == NULL)
    g_error ("%s, in:\n%.*s", error->message, (int) g_bytes_get_size (bytes),
             (const char *) g_bytes_get_data (bytes, NULL));

  g_autofree char *text = document_write (document, "clean.in");
  const char *given = warnings->len > 0 ? ((GError *) warnings->pdata[0])->message : NULL;

  g_assert_cmpstr (text, ==, clean);
  if (warning != NULL)
    assert_contains (given, warning);
  else
    g_assert_cmpstr (given, ==, NULL);
}

static void
assert_warns (const char *text, const char *clean, const char *warning)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  assert_bytes_read_as (bytes, (ReadHints){ 0 }, clean, warning);
}

static void
assert_reads_as (const char *text, const char *clean)
{
  assert_warns (text, clean, NULL);
}

static void
test_spacing (gconstpointer sample)
{
  static const Two changes[] = {
    { "\n", "\r\n" },         { "\n", "\r" },     { "\n", "\r\r\n" },   { "\n", "\n\n \n" },
    { "\n", " \t\n  " },      { "\n", "\u2028" }, { "\n", "\xC2\x85" }, { "\n", "\u200B\n\uFEFF" },
    { "\n", "\u3164\n" },     { "\n", "\n\f\v" }, { " ", "\t" },        { " ", "    " },
    { " ", "\u00A0" },        { " ", "\u3000" },  { " ", "\u2009" },    { " ", "\u200E \u2060" },
    { "a", "\u00ADa\uFE0F" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *text = text_replace (sample, changes[i].first, changes[i].second);

      assert_reads_as (text, sample);
      assert_reads_as (g_strchomp (text), sample);
    }
}

static void
test_full_width (gconstpointer sample)
{
  g_autoptr (GString) wide = g_string_new (NULL);

  for (const char *at = sample; *at != '\0'; at++)
    g_string_append_unichar (wide, *at > ' ' ? (gunichar) (*at - '!' + 0xFF01) : (gunichar) *at);
  assert_reads_as (wide->str, sample);
}

static void
test_surroundings (gconstpointer sample)
{
  static const Two frames[] = {
    { "", "\x1A" },
    { "\uFEFF\uFEFF", "\x1A\x1A\x1A" },
    { "```\n", "```" },
    { "~~~text\n", "~~~\n" },
    { "# My own puzzle\n\n", "" },
    { "Try this one:\n", "" },
    { "题目：\n", "" },
    { "Sample Input\n", "Sample Output\n3\n" },
    { "Sample Input\n------------\n", "Sample Output\n-------------\n3\n" },
    { "Sample Input 1\n", "Output for Sample Input 1\n3\n" },
    { "**Sample Input 1**\n", "**Sample Output 1**\n3\n" },
    { "Input\nCopy\n", "Output\nCopy\n3\n" },
    { "Examples\ninputCopy\n", "outputCopy\n3\n" },
    { "输入输出样例\n输入 #1复制\n", "输出 #1复制\n3\n" },
    { "输入 #1\n复制\n", "输出 #1\n复制\n3\n" },
    { "【样例输入】\n", "【样例输出】\n3\n" },
    { "範例輸入 #1\n", "範例輸出 #1\n3\n" },
    { "样例输入 Sample Input\n", "样例输出 Sample Output\n3\n" },
    { "Input: ", "Output:3\n" },
    { "**输入：** ", "**输出：** NO ANSWER!\n" },
    { "```input1\n", "```\n```output1\n3\n```\n" },
    { "输入 #1\n", "输入 #2\na b\n" },
    { "", "Sample Input 2\na b\n" },
    { "P1032 字串变换\n输入 #1\n", "" },
    { "题目描述\n时间限制 1.00s\n1 ≤ n ≤ 20\n输入\n第一行\n输出\n一个数\n样例输入\n",
      "样例输出\n3\n提示\n" },
    { "Two words\nInput\nOne line.\nOutput\nThe steps.\nSample Input\n", "Sample Output\n3\n" },
    { "Input\nSome lines.\nOutput\nA number.\nExamples\ninput\nCopy\n", "output\nCopy\n3\n" },
    { "# P1032 变换\n## 输入格式\n如下：\n```\nA B\n```\n## 输入输出样例 #1\n### 输入 #1\n```\n",
      "```\n### 输出 #1\n" },
    { "Here is my own puzzle.\n```\n", "```\n" },
    { "My own puzzle\n-------------\n", "" },
    { "练习\n\n按规则 求解。\n\n输入输出样例\n\n  • 输入#1\n", "\n  输出#1\n3\n说明/提示\n" },
    { "两个 字\n◦ 样例输入\n", "◦ 样例输出\nNO ANSWER!\n" },
    { "Two words\n\uF0B7\tSample Input\n", "\uF0B7\tSample Output\nNO ANSWER!\n" },
    { "3\n输入 #1\n", "" },
    { "+ Sample Input\n", "+ Sample Output\nNO ANSWER!\n" },
    { "·\n输入 #1\n", "·\n输出 #1\n3\n" },
    { "“Sample Input”\n", "“Sample Output”\n3\n" },
    { "\"Input\"\n", "\"Output\"\n3\n" },
    { "> 输入 #1\n", "> 输出 #1\n3\n" },
    { "① 输入样例\n", "② 输出样例\n3\n" },
    { "● Input: ", "● Output:3\n" },
    { "Sample Input\nCopy code\n", "Sample Output\nCopy code\n3\n" },
    { "## 输入格式\n```\nA B\n```\n## 样例\n```\n", "```\n" },
    { "## 输入输出样例 #1\n\n### 输入 #1\n\n```\n", "```\n\n### 输出 #1\n\n```\n3\n```\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (frames); i++)
    {
      g_autofree char *text = g_strconcat (frames[i].first, sample, frames[i].second, NULL);

      assert_reads_as (text, sample);
    }
}

static void
test_comments (gconstpointer sample)
{
  static const char *const marks[] = { "// ", " * ", "# ", "> ", "/// ", "//\t" };

  /* With a word on each line, a mark makes a pair of strings. */
  gboolean is_rewrite_too =
    g_str_equal (sample, CHAIN_SAMPLE) || g_str_equal (sample, ALPHAMETIC_SAMPLE);

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      g_autofree char *between = g_strconcat ("\n", marks[i], NULL);
      g_autofree char *lines = text_replace (sample, "\n", between);
      g_autofree char *text = g_strconcat ("/*\n", marks[i], lines, "\n */\n", NULL);

      assert_reads_as (text, sample);
      if (!is_rewrite_too)
        assert_reads_as (text + strlen ("/*\n"), sample);
    }
}

static void
test_words_above_a_number (void)
{
  static const char *const titles[] = { "P1312 [NOIP2011 提高组] 游戏", "2011 NOIP", "2011年提高组",
                                        "My own puzzle\n=====", "#Title" };
  static const char *const samples[] = { MAYAN_SAMPLE, ALPHAMETIC_SAMPLE, CHAIN_SAMPLE };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (samples); j++)
      {
        g_autofree char *text = g_strconcat (titles[i], "\n", samples[j], NULL);

        assert_reads_as (text, samples[j]);
      }
}

static void
assert_encoded_reads_as (const char *text, const char *encoding, const char *clean,
                         const char *warning)
{
  g_autoptr (GBytes) bytes = text_encode (text, encoding);

  assert_bytes_read_as (bytes, (ReadHints){ 0 }, clean, warning);
}

static void
test_encodings (gconstpointer sample)
{
  static const Two forms[] = {
    { "UTF-8", "\uFEFF" },      { "UTF-16LE", "\uFEFF" },
    { "UTF-16BE", "\uFEFF" },   { "UTF-32LE", "\uFEFF" },
    { "UTF-32BE", "\uFEFF" },   { "UTF-16LE", "" },
    { "UTF-16BE", "" },         { "UTF-16LE", "一:\r\n" },
    { "UTF-16BE", "一:\r\n" },  { "GB18030", "输入样例\r\n" },
    { "Big5", "範例輸入\r\n" }, { "Windows-1252", "Données:\r\n\u00A0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *text = g_strconcat (forms[i].second, sample, NULL);

      assert_encoded_reads_as (text, forms[i].first, sample, NULL);
    }
}

static void
test_marked_gb18030 (void)
{
  assert_encoded_reads_as ("\uFEFF" MAYAN_SAMPLE, "GB18030", MAYAN_SAMPLE, NULL);
  assert_encoded_reads_as ("\uFEFF" REWRITE_SAMPLE, "GB18030", REWRITE_SAMPLE, NULL);
}

static void
test_guessed_encodings (void)
{
  static const Two forms[] = {
    { "GB18030", "2\n一心一意\n意气风发\n一\n" }, { "GB18030", "2\n一心一意\n意氣風發\n一\n" },
    { "Big5", "2\n一心一意\n意氣風發\n一\n" },    { "Big5", "天下 地下\n天 地\n" },
    { "Windows-1252", "2\ncafé\nété\nc\n" },      { "Windows-1252", "über uber\nü u\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *warning = g_strdup_printf ("read as %s; if the letters", forms[i].first);

      assert_encoded_reads_as (forms[i].second, forms[i].first, forms[i].second, warning);
    }
}

static void
test_unmarked_utf16 (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      assert_encoded_reads_as ("ab\u3000c\nb\u3000一", encodings[i], "ab c\nb 一\n", NULL);
      assert_encoded_reads_as ("好+好=学习", encodings[i], "好 + 好 = 学习\n", NULL);
    }
}

static void
test_named_encoding (void)
{
  const char *text = "2\nкот\nток\nк\n";
  g_autoptr (GBytes) bytes = text_encode (text, "KOI8-R");
  g_autoptr (GBytes) marked = text_encode ("\uFEFF" CHAIN_SAMPLE, "UTF-16LE");

  assert_bytes_read_as (bytes, (ReadHints){ .encoding = "KOI8-R" }, text, NULL);
  assert_bytes_read_as (marked, (ReadHints){ .encoding = "Big5" }, CHAIN_SAMPLE, NULL);
}

static void
test_puzzle_files (void)
{
  assert_reads_as ("[Search Tutor]\nFormat=1\nPuzzle=CHAIN\nInput=1\\nat\\na\n", "1\nat\na\n");
  assert_encoded_reads_as (
    "[Search Tutor]\nEncoding = GBK\nFormat=1\nPuzzle=chain\nTitle=单词接龙\nInput=1\\nat\\na\n",
    "GB18030", "1\nat\na\n", NULL);
}

static void
test_two_boards (void)
{
  g_autoptr (Document) two = document_from_text ("283104765\n123804765\n", NULL, NULL, NULL);
  g_autofree char *clean = document_write (two, "clean.in");

  assert_reads_as ("Start:\n2 8 3\n1 0 4\n7 6 5\nThe goal:\n1 2 3\n8 0 4\n7 6 5\n", clean);
  assert_reads_as ("283\n104\n765\n-----\n123\n804\n765\n", clean);
  assert_reads_as ("\"283104765\"\n\"123804765\"\n", clean);
  assert_warns ("283104765 -> 123804765", "283104765 123804765\n", "--puzzle tiles");
}

static void
test_accents (void)
{
  assert_reads_as ("2\ncafe\u0301\ne\u0301te\u0301\nc\n", "2\ncafé\nété\nc\n");
  assert_warns ("e\u0323\u0302 \u1112\u1161\u11AB\n", "ệ 한\n", NO_RULE);
  assert_warns ("e\u0302\u0323 ê\u0323\n", "ệ ệ\n", NO_RULE);
}

static void
test_other_layouts (void)
{
  static const Two layouts[] = {
    { "3 1 0 2 1 0 2 3 4 0 3 1 0 2 4 3 4 0", MAYAN_SAMPLE },
    { "3;1,0;2,1,0;2,3,4,0;3,1,0;2,4,3,4,0;", MAYAN_SAMPLE },
    { "3,,,,\n1,0,,,\n2,1,0,,\n2,3,4,0,\n3,1,0,,\n2,4,3,4,0\n,,,,\n", MAYAN_SAMPLE },
    { "5 ABCED BDACE EBBAA", ALPHAMETIC_SAMPLE },
    { "5\nabced+bdace==ebbaa", ALPHAMETIC_SAMPLE },
    { "5\n  ABCED\n+ BDACE\n-------\n  EBBAA", ALPHAMETIC_SAMPLE },
    { "send+more==money", CLASSIC_SAMPLE },
    { "  SEND\n+ MORE\n======\n MONEY", CLASSIC_SAMPLE },
    { "  SEND\n+ MORE\n══════\n MONEY", CLASSIC_SAMPLE },
    { "    S E N D\n+   M O R E\n-----------\n= M O N E Y", CLASSIC_SAMPLE },
    { "\tS\tE\tN\tD\n+\tM\tO\tR\tE\n=\tM\tO\tN\tE\tY", CLASSIC_SAMPLE },
    { "5\nA B C E D\nB D A C E\nE B B A A", ALPHAMETIC_SAMPLE },
    { "SEND\nMORE +\n____\nMONEY", CLASSIC_SAMPLE },
    { "SEND\n+ MORE\n-----\n= MONEY", CLASSIC_SAMPLE },
    { "``` text\n" CLASSIC_SAMPLE "```\n", CLASSIC_SAMPLE },
    { "  INPUT\n+ INPUT\n-------\n OUTPUT", "INPUT + INPUT = OUTPUT\n" },
    { "SEND + MORE\n-----\nMONEY", CLASSIC_SAMPLE },
    { "学+好学=学好好", "学 + 好学 = 学好好\n" },
    { "PQ == QP", "PQ = QP\n" },
    { "\"SEND + MORE == MONEY\"", CLASSIC_SAMPLE },
    { "money=send+more", "MONEY = SEND + MORE\n" },
    { "MONEY = SEND\n + MORE", "MONEY = SEND + MORE\n" },
    { "MONEY-MORE=SEND", "MONEY - MORE = SEND\n" },
    { "MONEY – MORE\n-----\nSEND", "MONEY - MORE = SEND\n" },
    { "SEND = MONEY − MORE", "SEND = MONEY - MORE\n" },
    { "ABC - A - B = CC", "ABC - A - B = CC\n" },
    { "MONEY\n- MORE\n-----\nSEND", "MONEY - MORE = SEND\n" },
    { "MONEY\nMORE -\n-----\nSEND", "MONEY - MORE = SEND\n" },
    { "MONEY\n-\nMORE\n=\nSEND", "MONEY - MORE = SEND\n" },
    { "MONEY\nMORE\n----- -\nSEND", "MONEY - MORE = SEND\n" },
    { "M O N E Y\n- M O R E\n- - - - -\nS E N D", "MONEY - MORE = SEND\n" },
    { "OUTPUT\n- INPUT\n------\nINPUT", "OUTPUT - INPUT = INPUT\n" },
    { "SEND\nMORE\n----- +\nMONEY", CLASSIC_SAMPLE },
    { "SEND\nMORE\n+ -----\nMONEY\n=====", CLASSIC_SAMPLE },
    { "+ SEND\n+ MORE\n-----\nMONEY", CLASSIC_SAMPLE },
    { "SEND +\nMORE =\nMONEY", CLASSIC_SAMPLE },
    { "SEND\n+\nMORE\n-----\nMONEY", CLASSIC_SAMPLE },
    { "SEND\n+) MORE\n-----\nMONEY", CLASSIC_SAMPLE },
    { "SEND\nMORE (+\n-----\nMONEY", CLASSIC_SAMPLE },
    { "SEND + MORE = MONEY.", CLASSIC_SAMPLE },
    { "2 + OUTPUT = 804765", "2 + OUTPUT = 804765\n" },
    { "样例 + 样例 = 样例", "样例 + 样例 = 样例\n" },
    { "k8+1k=m4", "K8 + 1K = M4\n" },
    { "12 + AB = CD", "12 + AB = CD\n" },
    { "100 = AB + CD", "100 = AB + CD\n" },
    { "12\n+ AB\n----\nCD", "12 + AB = CD\n" },
    { "12\nAB +\n----\nCD", "12 + AB = CD\n" },
    { "AB\n12\n+ CD\n----\nEFG", "AB + 12 + CD = EFG\n" },
    { "AB\n1K\n+ CD\n----\n100", "AB + 1K + CD = 100\n" },
    { "1 2\n+ A B\n-----\nC 4", "12 + AB = C4\n" },
    { "5\nEBBAA - ABCED = BDACE", ALPHAMETIC_SAMPLE },
    { "5\n  A B C E D\n+ B D A C E\n-------\n  E B B A A", ALPHAMETIC_SAMPLE },
    { "abcd->xyz\nabc=>xu\nud→y\ny,yz", REWRITE_SAMPLE },
    { "abcd -> xyz\nabc => xu\nud → y\ny ; yz", REWRITE_SAMPLE },
    { "abcd，xyz\nabc；xu\nud＝＞y\ny－＞yz", REWRITE_SAMPLE },
    { "abcd,xyz,,\nabc,xu,,\n,,,\nud,y,,\ny,yz,,\n", REWRITE_SAMPLE },
    { "abcd xyz abc xu ud y y yz", REWRITE_SAMPLE },
    { "abcd,xyz,abc,xu,ud,y,y,yz", REWRITE_SAMPLE },
    { "abcd xyz, abc xu, ud y, y yz", REWRITE_SAMPLE },
    { "abcd->xyz abc->xu ud->y y->yz", REWRITE_SAMPLE },
    { "abcd->xyz, abc->xu, ud->y, y->yz", REWRITE_SAMPLE },
    { "abcd -> xyz; abc -> xu; ud -> y; y -> yz;", REWRITE_SAMPLE },
    { "abcd,xyz abc,xu ud,y y,yz", REWRITE_SAMPLE },
    { "5 at touch cheat choose tact a", CHAIN_SAMPLE },
    { "5\nat, touch, cheat, choose, tact\na", CHAIN_SAMPLE },
    { "5\nat、touch、cheat\nchoose、tact\na", CHAIN_SAMPLE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    assert_reads_as (layouts[i].first, layouts[i].second);
  assert_warns ("3\n1\n0\n2\n1 0 2\n3\n4\n0\n3\n1\n0\n2\n4 3\n4\n0\n", MAYAN_SAMPLE, NO_COLUMNS);
}

static void
test_what_is_kept (void)
{
  static const char *const texts[] = {
    "T (T)+T\nT a,b\n",
    "input -> 1\ni o\n",
    "a b\noutput -> 1\n",
    "``` -> a\nb c\n",
    "2\noutput\ntop\no\n",
    "2\ninput\ntop\ni\n",
    "ab Ab\na A\n",
    "a b\n[Search -> Tutor]\n",
    "2\nAB\nBA\nA\n",
    "1\nA\nA\nA\n",
    "a b\nsample -> input\n",
    "3\nexample\ninput\n输入样例\ne\n",
    "input output\ni o\n",
    "input:a -> b\n",
    "* a\n* b\n",
    "//a b\n//a c\n",
    "Input -> Format\nTime -> Limit\n",
  };
  static const char *const guesses[] = {
    "2\n,output\n,```\n1\n", "12 21\n1 2\n2 1\n", "a b\nb c:\n", "a b\n## c\n", "a b\noutput ★\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads_as (texts[i], texts[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (guesses); i++)
    assert_warns (guesses[i], guesses[i], "that is a guess");
}

static void
test_warnings (void)
{
  assert_warns ("ABCED\nBDACE\nEBBAA\n", ALPHAMETIC_SAMPLE, "were read in base 5");
  assert_warns ("SEND\nMORE\nMONEY\n", CLASSIC_SAMPLE, "read as a classic sum");
  assert_warns ("2\nat\nTouch\na\n", "2\nat\nTouch\na\n", "letter case matters");
  assert_warns ("a b\nOutput: 3\n", "a b\n", "“Output: 3” was taken for a label");
  assert_warns ("input 1\na b\n", "a b\n", "“input 1” was taken for a label");
  assert_warns ("``` text\n" REWRITE_SAMPLE "```\n", REWRITE_SAMPLE, "was taken for a label");
  assert_warns ("Try this\n```\n" REWRITE_SAMPLE "```\n", REWRITE_SAMPLE, "“Try this” was taken");
  assert_warns ("```\na b\n```\nRules:\n```\na c\n```\n", "a b\n", "from here on was left out");
  assert_warns ("### 输入 #1\n" REWRITE_SAMPLE "## 提示\n十 步\n", REWRITE_SAMPLE,
                "from here on was left out");
  assert_warns ("虫食算\n" CLASSIC_SAMPLE, CLASSIC_SAMPLE, "“虫食算” was taken for a title");
  assert_warns ("2 1 0\n1 0\n0\n0\n0\n", "2\n1 0\n1 0\n0\n0\n0\n",
                "2 was taken for the number of moves");
  assert_warns ("SEND+MORE =M?NEY", "SEND+MORE =M?NEY\n", "as Alphametic it has a fault: “?”");
  assert_warns ("Puzzle 1\nSEND\n+ MORE\n-----\nMONEY", CLASSIC_SAMPLE, "was taken for a title");
  assert_warns ("+ AB\n+ C\n= DE\n", "+ AB\n+ C\n= DE\n", "choose that with --puzzle alphametic");
  assert_warns ("Sample Input\n" REWRITE_SAMPLE "Sample Answer\nNO ANSWER!\n", REWRITE_SAMPLE,
                "from here on was left out");
  assert_warns ("SEND + M0RE = MONEY", "SEND + M0RE = MONEY\n", "write O if it is the letter");
  assert_warns ("Ten\nAB\n+ BA\n---\nNET", "TEN + AB + BA = NET\n", "was taken for an addend");
  assert_warns ("// 1\n// at\n// a\n", "// 1\n// at\n// a\n",
                "delete the marks to read it as Word Chain");
  assert_warns ("Sample In\na b\n", "Sample -> In\na b\n", "delete it if it is a label");
  assert_warns ("a, b\n", "a, b\n", "the two strings “a,” and “b”");
  assert_warns ("a -> b;\n", "a b;\n", "the two strings “a” and “b;”");
  assert_warns ("a->b c->d\n", "a->b c->d\n", "the two strings “a->b” and “c->d”");
}

static void
test_few_warnings (void)
{
  g_autofree char *marks = g_strnfill (1000, '#');
  g_autofree char *titles = text_replace (marks, "#", "# a\n");
  g_autofree char *text = g_strconcat (titles, REWRITE_SAMPLE, NULL);
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  g_autoptr (Document) document = document_from_text (text, NULL, warnings, NULL);

  g_assert_nonnull (document);
  g_assert_cmpuint (warnings->len, ==, 20);
}

static void
test_tie (void)
{
  const char *text = "2 AB\nBA A\nB C\n";
  g_autoptr (GBytes) bytes = text_encode ("1 a a a", "UTF-8");

  assert_warns ("1 0 0\n0 0 0", "1\n0\n0\n0\n0\n0\n", NO_COLUMNS);
  assert_warns (text, text, NO_RULE);
  assert_warns ("2 ab\nba,a\n", "2\nab\nba\na\n", "choose that with --puzzle rewrite");
  assert_bytes_read_as (bytes, (ReadHints){ 0 }, "1\nA\nA\nA\n", NULL);
  assert_bytes_read_as (bytes, (ReadHints){ puzzle_find ("rewrite") }, "1 a\na a\n", NULL);
}

int
main (int argc, char **argv)
{
  static const Two samples[] = {
    { "mayan", MAYAN_SAMPLE },
    { "alphametic", ALPHAMETIC_SAMPLE },
    { "classic", CLASSIC_SAMPLE },
    { "rewrite", REWRITE_SAMPLE },
    { "chain", CHAIN_SAMPLE },
    { "sticks", "9\n5 2 1 5 2 1 5 2 1\n" },
    { "tiles", "2 3 4 1 5 x 7 6 8\n" },
    { "tiles-grid", "8 6 7\n2 5 4\n3 0 1\n\n1 2 3\n4 5 6\n7 8 0\n" },
    { "queens", "8\n" },
  };
  static const struct
  {
    const char *name;
    GTestDataFunc test;
  } tests[] = { { "spacing", test_spacing },
                { "full-width", test_full_width },
                { "surroundings", test_surroundings },
                { "comments", test_comments },
                { "encodings", test_encodings } };

  support_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (samples); j++)
      {
        g_autofree char *name = g_strdup_printf ("/reading/%s/%s", tests[i].name, samples[j].first);

        g_test_add_data_func (name, samples[j].second, tests[i].test);
      }
  g_test_add_func ("/reading/words-above-a-number", test_words_above_a_number);
  g_test_add_func ("/reading/marked-gb18030", test_marked_gb18030);
  g_test_add_func ("/reading/guessed-encodings", test_guessed_encodings);
  g_test_add_func ("/reading/unmarked-utf16", test_unmarked_utf16);
  g_test_add_func ("/reading/named-encoding", test_named_encoding);
  g_test_add_func ("/reading/puzzle-files", test_puzzle_files);
  g_test_add_func ("/reading/two-boards", test_two_boards);
  g_test_add_func ("/reading/accents", test_accents);
  g_test_add_func ("/reading/other-layouts", test_other_layouts);
  g_test_add_func ("/reading/what-is-kept", test_what_is_kept);
  g_test_add_func ("/reading/warnings", test_warnings);
  g_test_add_func ("/reading/few-warnings", test_few_warnings);
  g_test_add_func ("/reading/tie", test_tie);
  return g_test_run ();
}
