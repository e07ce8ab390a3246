/* Alphametic as the contest sets it. A sum is made from its digits, column by column. */
#include "puzzles/alphametic/parts.h"

#include "puzzles/alphametic/solutions.h"

#define N_ROWS 3

typedef struct
{
  int base;
  int carry;
  guint32 used;
  /* New digits come in as results, so that even a sum of 26 letters has a small tree. */
  gboolean gentle;
  gboolean carries;
} Sum;

/* Higher is better. Every digit must get in before the columns run out. */
static int
rate_column (const Sum *sum, int column, int a, int b)
{
  int total = a + b + sum->carry;
  guint32 fresh = (BIT (a) | BIT (b) | BIT (total % sum->base)) & ~sum->used;
  int missing = sum->base - __builtin_popcount (sum->used | fresh);
  int guessed = __builtin_popcount ((BIT (a) | BIT (b)) & ~sum->used);

  if (total >= sum->base && (column == sum->base - 1 || !sum->carries))
    return -1;
  if (missing > (sum->base - 1 - column) * (sum->gentle ? 1 : 2))
    return fresh != 0;
  return sum->gentle && column > 0 ? 4 - guessed : 2;
}

static gboolean
draw_column (Choices *choices, Sum *sum, int column, guint8 *digits)
{
  int pairs[MAX_LETTERS * MAX_LETTERS] = { 0 };
  int count = 0;
  int best = 0;

  for (int pair = 0; pair < sum->base * sum->base; pair++)
    {
      int rating = rate_column (sum, column, pair / sum->base, pair % sum->base);

      count = rating > best ? 0 : count;
      best = MAX (best, rating);
      if (rating == best)
        pairs[count++] = pair;
    }

  int pair = pairs[choose (choices, 0, count - 1)];
  int total = pair / sum->base + pair % sum->base + sum->carry;

  digits[0] = pair / sum->base;
  digits[1] = pair % sum->base;
  digits[2] = total % sum->base;
  sum->carry = total / sum->base;
  sum->used |= BIT (digits[0]) | BIT (digits[1]) | BIT (digits[2]);
  return count > 0;
}

static char *
draw (Choices *choices, int scale)
{
  int most = scale < 60 ? 3 + scale / 8 : 10 + (scale - 60) * 17 / 40;
  int base = choose (choices, 2, CLAMP (most, 2, MAX_LETTERS));
  Sum sum = { .base = base };
  AlphameticInput input = { .base = base, .n_letters = base, .n_addends = 2, .width = base };
  guint8 letter_of[MAX_LETTERS] = { 0 };

  sum.gentle = base > 12 || choose_chance (choices, 20);
  sum.carries = !choose_chance (choices, 10);
  for (int digit = 0; digit < base; digit++)
    {
      int other = digit - choose (choices, 0, digit);

      letter_of[digit] = letter_of[other];
      letter_of[other] = digit;
      input.letters[digit] = 'A' + digit;
    }
  for (int column = 0; column < base; column++)
    {
      if (!draw_column (choices, &sum, column, input.cells[column]))
        return NULL;
      for (int row = 0; row < N_ROWS; row++)
        input.cells[column][row] = letter_of[input.cells[column][row]];
    }
  return sum.used == BIT (base) - 1 ? alphametic_format (&input) : NULL;
}

static gboolean
is_legal (const char *text, gconstpointer data)
{
  const AlphameticInput *input = data;
  guint32 letters = 0;

  for (int column = 0; column < input->width && !input->classic; column++)
    for (int row = 0; row < N_ROWS; row++)
      letters |= BIT (input->cells[column][row]);
  return letters == BIT (input->base) - 1 && alphametic_count_solutions (input, 2) == 1;
}

/* A search that drops the top carry may come on any sum that is right but for that. */
static gboolean
accepts (gconstpointer data, const GArray *words, const Solution *own)
{
  const AlphameticPlan *plan = data;
  int base = plan->input.base;
  int digits[MAX_LETTERS] = { 0 };
  guint32 taken = 0;
  int carry = 0;

  if (!HAS_TECHNIQUE (plan->techniques, ALPHAMETIC_TOP_OVERFLOW) || (int) words->len != base)
    return FALSE;
  for (int i = 0; i < base; i++)
    if (token_to_int (tokens_get (words, i), &digits[i]) && digits[i] >= 0 && digits[i] < base)
      taken |= BIT (digits[i]);
  for (int column = 0; column < base && taken == BIT (base) - 1; column++)
    {
      const guint8 *cells = plan->input.cells[column];
      int total = digits[cells[0]] + digits[cells[1]] + carry;

      if (total % base != digits[cells[2]])
        return FALSE;
      carry = total / base;
    }
  return taken == BIT (base) - 1;
}

static const char *const traps[] = {
  "1\nA\nA\nA\n",
  "3\nBAC\nBAA\nCAC\n",
  "26\nIFLFXIWKAWUCWGIIDJDLDKLLDN\nFLXFDBLGIKBABPDLDCPKLKDNDD\nREHYSOMFTVZUQABXWIJCGPKLLD\n",
  NULL,
};

static const char *const heavy[] = {
  "20\nAERDSMFLERPMCTIHSSCM\nBJJJEAHBCAIMMKJGFLFC\nMNPMJRGIGOGTQNDKEHJF\n",
  "20\nTTLIPEDGNTQDRMCBRMFN\nHHNLSFOIBABSFRKSBSBG\nKKTQRGSIEGMHLJAOFBPR\n",
  "20\nTDFEPPODKOSEEKMJGQLP\nHIPMNACFMCQNSKQNBLET\nJHFJNKMGSMLBFRPDOLGT\n",
  "24\nAKARCVNEFPLVDGNSJDOWNWOK\nBLMNSPOGEKUMQAFUEMXFHMGX\nBSMSIXLVCILAPGJSGSKUTLUM\n",
  NULL,
};

const Contest alphametic_contests[] = {
  {
    .hints = (const char *const[]){ "alpha", "1092", "虫食算", "蟲食算", NULL },
    .seconds = 1,
    .quick_nodes = 150000,
    .most_nodes = 15000000,
    .variants = TECHNIQUE_BIT (ALPHAMETIC_HIGH_DIGITS_FIRST),
    .always_solvable = TRUE,
    .probes = { "5\nABCED\nBDACE\nEBBAA\n", "3\nABB\nCBB\nBBC\n", "3\nABC\nABC\nCCB\n",
                "2\nAB\nAB\nBA\n", "3\nAAB\nABB\nABC\n" },
    .traps = traps,
    .heavy = heavy,
    .draw = draw,
    .is_legal = is_legal,
    .accepts = accepts,
  },
  { 0 },
};
