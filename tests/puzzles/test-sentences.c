/* The English sentence for each technique and each event, with its real values. */
#include "puzzles/moment.h"
#include "support/support.h"

typedef struct
{
  const char *input; /* in tests/data/small */
  const char *techniques;
  guint64 step;
  const char *sentence;
  const char *strategy; /* NULL for the usual one */
} Pin;

static const Pin pins[] = {
  { "mayan/opening.in", "textbook", 0,
    "Start: clear the board in exactly 2 moves. Three blocks of one color in a line vanish." },
  { "mayan/opening.in", "textbook", 1,
    "Move 1: push the blue block at (0, 0) to the right. Nothing vanishes." },
  { "mayan/opening.in", "textbook", 3,
    "Backtrack: the last move, (0, 0) →, left 7 blocks. Undo it: this is the board restored." },
  { "mayan/opening.in", "textbook", 6,
    "Cut: pushing (1, 0) left is the same swap as pushing (0, 0) right, which came earlier in the order." },
  { "mayan/opening.in", "textbook", 9,
    "Move 2: push the blue block at (1, 1) to the left. Nothing vanishes." },
  { "mayan/opening.in", "textbook", 11,
    "Move 2: push the orange block at (1, 2) to the right, and 6 blocks vanish." },
  { "mayan/opening.in", "textbook", 12,
    "Backtrack: the last move, (1, 2) →, left 1 block. Undo it: this is the board restored." },
  { "mayan/opening.in", "textbook", 13,
    "Move 2: push the orange block at (1, 2) to the left, and 3 blocks vanish." },
  { "mayan/opening.in", "textbook", 24,
    "Backtrack: all 12 nodes below (0, 0) → have failed. Undo that move: this is the board restored." },
  { "mayan/opening.in", "textbook", 25, "Cut: only 1 orange block is left, and a line needs 3." },
  { "mayan/opening.in", "textbook", 74, "Solution: the board is clear after exactly 2 moves." },
  { "mayan/opening.in", "textbook", 75,
    "Done: the answer is 1 2 1, 1 0 1. Moves are tried in lexicographic order, so the first solution found is the smallest." },
  { "mayan/color-cut.in", "textbook", 1, "Cut: only 2 blue blocks are left, and a line needs 3." },
  { "mayan/early-clear-only.in", "textbook", 21,
    "Backtrack: (4, 0) ← emptied the board 1 move too early. Undo it: this is the board restored." },
  { "mayan/early-clear-only.in", "textbook", 24,
    "Backtrack: every first move has failed, so nothing is left to try." },
  { "mayan/early-clear-only.in", "textbook", 25,
    "Done: the search found no way to clear the board in exactly 2 moves. The answer is -1." },
  { "mayan/empty-board.in", "textbook", 0,
    "Start: clear the board in exactly 1 move. Three blocks of one color in a line vanish." },
  { "mayan/empty-board.in", "textbook", 1,
    "Backtrack: the board has no block to push, so nothing can be tried." },
  { "mayan/empty-board.in", "textbook", 2,
    "Done: the search found no way to clear the board in exactly 1 move. The answer is -1." },
  { "mayan/shared-block.in", "textbook", 9, "Solution: the board is clear after exactly 1 move." },
  { "mayan/stranded-color.in", "textbook -color-count", 125,
    "Backtrack: the 1 node below (1, 0) → has failed. Undo that move: this is the board restored." },
  { "mayan/sample.in", "textbook seen-state", 438,
    "Cut: this very board, with 1 move left, was reached at step 2 and failed." },
  { "mayan/full-column.in", "textbook seen-state", 257,
    "Cut: this very board, with 2 moves left, was reached at step 127 and failed." },
  { "mayan/opening.in", "textbook column-bound", 1,
    "Cut: the orange blocks need 2 shifts between columns to line up, and only 1 move is left." },
  { "mayan/sample.in", "textbook column-bound", 2,
    "Cut: the colors need 3 shifts between columns in all, and the 1 move left can make only 2." },
  { "mayan/color-cut.in", "column-bound", 1,
    "Cut: there are too few blue blocks for a line, whichever columns they move to." },
  { "mayan/opening.in", "textbook same-color-swap", 19,
    "Wrong cut: swapping two orange blocks changes nothing, but it uses up a move, and the answer needs exactly 2." },
  { "alphametic/opening.in", "textbook", 0,
    "Start: give each letter its own digit from 0 to 5, so that the sum is right. A comes first." },
  { "alphametic/opening.in", "textbook", 1, "Try A=0: no test refuses it, so go on to B." },
  { "alphametic/opening.in", "textbook", 2,
    "Cut: in column 6, B + B = 1 + 1 = 2. With a carry of at most 1, that ends in 2 or 3, but A is 0." },
  { "alphametic/opening.in", "textbook", 4,
    "Cut: in the leftmost column, B + B = 3 + 3 = 6 = 1×6 + 0. In base 6 that carries, and there is no column to carry into." },
  { "alphametic/opening.in", "textbook", 7,
    "Backtrack: no digit for B works. Take back A=0, and 0 is free again." },
  { "alphametic/opening.in", "textbook", 10,
    "Cut: in column 1, A + B = 1 + 0 = 1, which ends in 1. But C is 2." },
  { "alphametic/opening.in", "textbook", 47,
    "Try F=5: now every letter has a digit, so check the whole sum." },
  { "alphametic/opening.in", "textbook", 48,
    "Solution: every column adds up, and nothing carries out of the leftmost." },
  { "alphametic/opening.in", "textbook", 49, "Done: the answer is 3 1 4 0 2 5." },
  { "alphametic/no-solution.in", "textbook", 17,
    "Backtrack: every digit for B has failed, so nothing is left to try." },
  { "alphametic/no-solution.in", "textbook", 18,
    "Done: the search found no digits that make the sum right. The answer is -1." },
  { "alphametic/each-cut-matters.in", "textbook -known-carry", 23,
    "Backtrack: column 1 does not add up. Take back D=3, and 3 is free again." },
  { "alphametic/opening.in", "textbook forced-digit", 1,
    "Cut: column 2 lacks only D, which would have to be 0. That digit is taken." },
  { "alphametic/sample.in", "textbook forced-digit", 7,
    "Cut: column 4 lacks only B, and with a carry of 0 or 1 in and 0 or 1 out, no digit completes it." },
  { "alphametic/opening.in", "textbook carry-chain", 1,
    "Cut: the other columns need column 2 to take a carry of 0 and give one of 0 or 1. No digits still possible do that." },
  { "alphametic/opening.in", "textbook elimination", 1,
    "Cut: solved as equations, with every pattern of carries, the columns let A be only 3, and not 0." },
  { "alphametic/no-solution.in", "textbook elimination", 0,
    "Cut: solved as equations, the columns give no pattern of carries in which each letter has its own digit." },
  { "alphametic/opening.in", "textbook fewest-options", 1,
    "Try A=0: no test refuses it. Go on to F, which has the fewest options: 1 digit." },
  { "alphametic/opening.in", "textbook fewest-options", 6,
    "Try F=5: no test refuses it. Go on to B, which has the fewest options: 4 digits." },
  { "alphametic/opening.in", "textbook no-carry", 9,
    "Wrong cut: in column 6, B + B = 0 + 0 = 0 ends in 0 and A is 1. But a carry may yet arrive from the right." },
  { "rewrite/opening.in", "textbook", 0,
    "Start: the forward side stores “aca”. It must become the target in at most 10 moves." },
  { "rewrite/opening.in", "textbook", 1,
    "Target: the backward side stores “ccbca”. The search ends when one side finds a string of the other." },
  { "rewrite/opening.in", "textbook", 2,
    "Forward’s turn: both queues hold 1, and a tie goes to the forward side." },
  { "rewrite/opening.in", "textbook", 3,
    "Expand: take “aca” from the front of the forward queue, and try every rule at every place." },
  { "rewrite/opening.in", "textbook", 4,
    "New string: a → b at 0 turns “aca” into “bca”. Store it, at the end of the queue." },
  { "rewrite/opening.in", "textbook", 6,
    "Backward’s turn: its queue holds 1 and the other 2, so its layer is cheaper to expand." },
  { "rewrite/opening.in", "textbook", 7,
    "Expand: take “ccbca” from the front of the backward queue, and try every rule in reverse." },
  { "rewrite/opening.in", "textbook", 16,
    "Duplicate: a → b at 0 gives “bcb”, which this side has already stored, in layer 2. Skip it." },
  { "rewrite/opening.in", "textbook", 29,
    "Meeting point: both sides have reached “caca”, 2 moves from the start and 3 from the target: 5 in all." },
  { "rewrite/opening.in", "textbook", 30,
    "Done: the answer is 5. Whole layers were expanded in order, so no shorter way exists." },
  { "rewrite/sample.in", "textbook", 4,
    "New string: abc → xu at 0 turns “abcd” into “xud”. Store it, at the end of the queue." },
  { "rewrite/eleven-steps.in", "textbook", 9628,
    "Done: the search reached the limit of 10 moves without finding a way. The answer is NO ANSWER!" },
  { "rewrite/long-intermediate.in", "textbook", 4,
    "New string: a → ccccc…cccc at 0 turns “ab” into “ccccccccccccccccccccb”. Store it, at the end of the queue." },
  { "rewrite/meet-in-the-middle.in", "textbook", 21,
    "Forward’s turn: its queue holds 3 and the other 5, so its layer is cheaper to expand." },
  { "rewrite/no-rules.in", "textbook", 4,
    "Done: the forward queue is empty, so the start leads nowhere new. The answer is NO ANSWER!" },
  { "rewrite/one-node-trap.in", "textbook", 17,
    "Meeting point: both sides have reached “bba”, 1 move from the start and 2 from the target: 3 in all." },
  { "rewrite/start-is-target.in", "textbook", 2,
    "Meeting point: the start “abc” is already the target, so no move is needed." },
  { "rewrite/sample.in", "none", 1,
    "Target: “xyz” waits at the far end. The search ends when it finds this string." },
  { "rewrite/sample.in", "none", 10, "Found: “xyz” is the target, 3 moves from the start." },
  { "rewrite/opening.in", "textbook -two-way", 2,
    "Next layer: expand the 1 string at distance 0 from the start." },
  { "rewrite/opening.in", "textbook -two-way", 6,
    "Next layer: expand all 2 strings at distance 1 from the start." },
  { "rewrite/opening.in", "textbook -smaller-side", 2,
    "Forward’s turn: the sides alternate, and it expands its whole layer of 1." },
  { "rewrite/opening.in", "textbook -smaller-side", 6,
    "Backward’s turn: the sides alternate, and it expands its whole layer of 1." },
  { "rewrite/sample.in", "textbook -smaller-side", 8,
    "New string: y → yz in reverse at 1 turns “xyz” into “xy”. Store it, at the end of the queue." },
  { "rewrite/opening.in", "textbook letter-count", 13,
    "Cut: “bbca” has a×1 b×2 c×1. No choice of rules makes that a×1 b×1 c×3 in the 8 moves left." },
  { "rewrite/opening.in", "textbook one-node-turns", 2,
    "Wrong turn: the forward side expands only “aca”, and not its whole layer." },
  { "rewrite/opening.in", "textbook one-node-turns", 6,
    "Wrong turn: the backward side expands only “ccbca”, and not its whole layer." },
  { "rewrite/opening.in", "textbook one-node-turns", 38,
    "Done: the answer is 5. But layers were left half expanded, so a shorter way may have been missed." },
  { "chain/sample.in", "textbook", 0,
    "Start: make the longest chain that begins with “a”. Each word may be used twice." },
  { "chain/sample.in", "textbook", 1, "First word: “at” begins with “a”, and has 2 letters." },
  { "chain/sample.in", "textbook", 2,
    "New best: “at” has length 2, more than any chain before it. The search goes on." },
  { "chain/sample.in", "textbook", 3,
    "Next word: “at” ends with “t”, and “touch” begins with it. 4 more letters make 6." },
  { "chain/sample.in", "textbook", 15,
    "Backtrack: the words that could follow “tact” are used up. Take it off; the length is 19 again." },
  { "chain/sample.in", "textbook", 16,
    "Backtrack: every word that can follow “tact” has been tried. Take it off; the length is 16 again." },
  { "chain/sample.in", "textbook", 19,
    "Backtrack: no word can follow “choose”. Take it off; the length is 13 again." },
  { "chain/sample.in", "textbook", 83,
    "Backtrack: every word that begins with “a” has been tried." },
  { "chain/sample.in", "textbook", 84,
    "Done: the longest chain found is “atoucheatactactouchoose”. The answer is 23." },
  { "chain/cannot-win.in", "textbook", 19,
    "Next word: “ate” ends with “te”, and “tea” begins with it. 1 more letter makes 21." },
  { "chain/no-first-word.in", "textbook", 1, "Backtrack: no word begins with “a”." },
  { "chain/no-first-word.in", "textbook", 2, "Done: no chain can begin, so the answer is 0." },
  { "chain/one-letter.in", "textbook", 1, "First word: “a” begins with “a”, and has 1 letter." },
  { "chain/sample.in", "textbook gain-bound", 18,
    "Cut: after “choose”, the words within reach add at most 0, and 17 + 0 = 17 does not beat 22." },
  { "chain/sample.in", "textbook seen-state", 47,
    "Cut: at step 22 a chain of length 16 or more also ended in “touch”, with the same uses left." },
  { "chain/sample.in", "textbook matching-bound", 18,
    "Cut: after “choose”, with a predecessor of its own for each use, the words add at most 0, and 17 + 0 = 17 does not beat 22." },
  { "chain/sample.in", "textbook no-islands", 18,
    "Cut: after “choose”, the words that the chain can really enter add at most 0, and 17 + 0 = 17 does not beat 22." },
  { "chain/sample.in", "best", 1,
    "Next word: “at” adds 2, which makes 2. Of the words still to try, it has the highest bound: the chain may reach 23." },
  { "chain/shortest-overlap.in", "textbook longest-overlap", 3,
    "Wrong overlap: “ababab” is joined at “abab” and adds 2. The shortest overlap would add 4." },
  { "chain/sample.in", "textbook greedy", 5,
    "Wrong cut: “cheat” adds 3, and greed takes “choose”, which adds 4. But the better step need not lead to the longer chain." },

  { "queens/n4.in", "textbook", 0,
    "Start: put a queen in each row of the 4 × 4 board, so that none attacks another. Row 1 comes first." },
  { "queens/n4.in", "textbook", 1, "Try (1, 1): no test refuses it, so go on to row 2." },
  { "queens/n4.in", "textbook", 2, "Cut: (2, 1) is in column 1, and so is the queen at (1, 1)." },
  { "queens/n4.in", "textbook", 3,
    "Cut: (2, 2) shares a diagonal with the queen at (1, 1). Row − column is 0 for both." },
  { "queens/n4.in", "textbook", 6,
    "Cut: (3, 2) shares a diagonal with the queen at (2, 3). Row + column is 5 for both." },
  { "queens/n4.in", "textbook", 9,
    "Backtrack: every column of row 3 has been tried. Take back the queen at (2, 3), which frees its column and diagonals." },
  { "queens/n4.in", "textbook", 31, "Solution 1: the columns are 2 4 1 3. Count it, and go on." },
  { "queens/n4.in", "textbook", 80,
    "Done: the search found 2 solutions. The first is 2 4 1 3, and this is the last." },
  { "queens/n4.in", "none", 2,
    "Try (2, 1): it shares a line with the queen at (1, 1), but nothing cuts it." },
  { "queens/n4.in", "none", 5,
    "Backtrack: the board is full, but (1, 1) attacks (2, 1). Take back the queen at (4, 1)." },
  { "queens/n4.in", "textbook one-diagonal", 3,
    "Wrong move: (2, 2) and (1, 1) share a diagonal, but only row + column is tested." },
  { "queens/n4.in", "textbook one-diagonal", 11,
    "Wrong solution: 1 2 3 4 is counted, but (1, 1) and (2, 2) share a diagonal." },
  { "queens/n4.in", "best", 18,
    "Cut: every board with (1, 3) is the mirror image of one that has been searched." },
  { "queens/n4.in", "textbook no-undo", 17,
    "Wrong cut: nothing attacks (1, 2). The queen at (2, 3) is gone, but its mark was never cleared." },

  { "sticks/opening.in", "textbook", 0,
    "Start: the pieces add up to 42. A stick’s length must divide that, and be at least 9, the longest piece." },
  { "sticks/opening.in", "textbook", 1, "Try length 14: the total of 42 would make 3 sticks." },
  { "sticks/opening.in", "textbook", 2, "Lay 9: it begins stick 1, which is 5 short." },
  { "sticks/opening.in", "textbook", 3, "Lay 5: that finishes stick 1 of 3." },
  { "sticks/opening.in", "textbook", 5, "Lay 3: stick 2 is now 3 short." },
  { "sticks/opening.in", "textbook", 7,
    "Backtrack: stick 2 lacks 1, and every piece left is longer. Take back 2." },
  { "sticks/opening.in", "textbook", 10,
    "Cut: this 3 comes before the last piece, 2, in the list. A stick with both is tried once, in list order." },
  { "sticks/opening.in", "textbook", 14,
    "Cut: 8 must go into some stick, and the empty ones are all alike. If it fails at the start of stick 2, starting with this 7 cannot help." },
  { "sticks/opening.in", "textbook", 17,
    "Backtrack: the pieces that are left failed to make the other sticks. Take 5 back out of stick 1." },
  { "sticks/opening.in", "textbook", 18,
    "Cut: a piece of 5 fills stick 1 exactly. If that fails, so does this 3: whatever else fills the gap could change places with the 5." },
  { "sticks/opening.in", "textbook", 27,
    "Backtrack: the search found no way to make sticks of 14. Go on to the next length." },
  { "sticks/opening.in", "textbook", 36,
    "Cut: another 8 comes first at this place. If that one fails, so does this one." },
  { "sticks/opening.in", "textbook", 43,
    "Solution: the pieces make 2 sticks of 21, as 9+7+5, 8+8+3+2." },
  { "sticks/opening.in", "textbook", 44,
    "Done: the answer is 21. Lengths are tried from the shortest, so the first that works is the answer." },
  { "sticks/opening.in", "cannot-fill", 2,
    "Cut: after 8, stick 1 lacks 6, and no choice of the pieces that may follow adds up to that." },
  { "sticks/opening.in", "few-short", 1,
    "Cut: in sticks of 14, the long pieces leave gaps of at most 6 that come to 17. The pieces left of at most 6 come to only 10." },
  { "sticks/opening.in", "price-bound", 1,
    "Cut: there are prices at which the pieces that are left cost more than any sticks of 14 that they could make." },
  { "sticks/opening.in", "seen-state", 78,
    "Cut: 3 finishes stick 1, but the very same pieces were left at step 24, and failed." },
  { "sticks/opening.in", "textbook -last-piece never-reopen", 18,
    "Wrong cut: stick 1 was finished with 5 at this place, so 3 is not tried. But a later stick may need those pieces." },
  { "tiles/sample.in", "textbook", 0,
    "Start: slide the tiles to the goal 123804765, with the blank in the center, in the fewest moves.",
    "breadth" },
  { "tiles/sample.in", "textbook", 1,
    "Next layer: expand the 1 board at distance 0 from the start.", "breadth" },
  { "tiles/sample.in", "textbook", 2,
    "Expand the first board of the queue, in layer 0: each tile beside the blank can slide.",
    "breadth" },
  { "tiles/sample.in", "textbook", 3,
    "Slide 8 ↓: the board is new, and joins the queue in layer 1.", "breadth" },
  { "tiles/sample.in", "textbook", 7,
    "Next layer: expand all 4 boards at distance 1 from the start.", "breadth" },
  { "tiles/sample.in", "textbook", 11,
    "Duplicate: 8 ↑ gives a board that is already stored at depth 0, and this way takes 2.",
    "breadth" },
  { "tiles/sample.in", "textbook", 53,
    "Solved: the goal is in layer 4. No earlier layer holds it, so no way is shorter.", "breadth" },
  { "tiles/sample.in", "textbook", 54, "Done: the way has 4 moves. Nodes searched: 22.",
    "breadth" },
  { "tiles/sample.in", "textbook", 1,
    "The goal is stored too: every move can be undone, so a second search can grow from there.",
    "two-way" },
  { "tiles/sample.in", "textbook", 2,
    "Forward’s turn: its queue holds 1 and the other 1, and the shorter goes first.", "two-way" },
  { "tiles/sample.in", "textbook", 8,
    "Backward’s turn: its queue holds 1 and the other 4, and the shorter goes first.", "two-way" },
  { "tiles/sample.in", "textbook", 37,
    "Both sides have reached this board, 2 from the start and 2 from the goal: 4 in all.",
    "two-way" },
  { "tiles/sample.in", "textbook", 1,
    "First round: with the bound 0, only the start itself is looked at.", "deepening" },
  { "tiles/sample.in", "textbook", 2,
    "End of the round: the bound 0 allows 1 node, and it is not the goal.", "deepening" },
  { "tiles/sample.in", "textbook", 3,
    "Next round: the bound rises to 1, and the search begins anew. It will repeat the last round’s 1 node.",
    "deepening" },
  { "tiles/sample.in", "textbook", 4, "Slide 8 ↓: that is move 1 of at most 1.", "deepening" },
  { "tiles/sample.in", "textbook", 5, "Backtrack: the bound 1 allows no further move, so undo 8 ↓.",
    "deepening" },
  { "tiles/sample.in", "textbook", 12,
    "End of the round: the bound 1 allows 5 nodes, and none is the goal.", "deepening" },
  { "tiles/sample.in", "textbook", 13,
    "Next round: the bound rises to 2, and the search begins anew. It will repeat the last round’s 5 nodes.",
    "deepening" },
  { "tiles/sample.in", "textbook", 19, "Cut: 8 ↑ only slides back the tile that has just moved.",
    "deepening" },
  { "tiles/sample.in", "textbook", 20,
    "Backtrack: every move from here has been tried, so undo 8 ↓.", "deepening" },
  { "tiles/sample.in", "textbook", 104,
    "Solved: this is the goal, at depth 4. No lower bound can reach it, so no way is shorter.",
    "deepening" },
  { "tiles/sample.in", "textbook", 1, "Expand the only open node, with f = 0 + 4 = 4.", "a-star" },
  { "tiles/sample.in", "textbook", 2,
    "Slide 8 ↓: the board is new, and joins the open list with f = g + h = 1 + 3 = 4.", "a-star" },
  { "tiles/sample.in", "textbook", 6,
    "Expand this node: its f = 1 + 3 = 4 is the lowest, and the next best has 6.", "a-star" },
  { "tiles/sample.in", "textbook", 18,
    "Solved: the goal has left the open list with f = 4. No open node has a lower f, so no way is shorter.",
    "a-star" },
  { "tiles/sample.in", "textbook", 1,
    "First round: the guess for the start is h = 4, so that is the first bound on g + h.",
    "ida-star" },
  { "tiles/sample.in", "textbook", 2, "Slide 8 ↓: g + h = 1 + 3 = 4, which is within the bound 4.",
    "ida-star" },
  { "tiles/sample.in", "misplaced", 2,
    "Cut: after 8 ↓, g + h = 1 + 3 = 4, which is over the bound 3.", "ida-star" },
  { "../deep/tiles/unsolvable.in", "textbook", 0,
    "Cut: the inversions come to 8 here and to 7 at the other end. One is odd and one even, and no move changes that.",
    "ida-star" },
  { "../deep/tiles/unsolvable.in", "textbook", 1,
    "Done: the parity shows that no moves lead to the goal.", "ida-star" },
  { "../deep/tiles/detour.in", "textbook seen-any-depth", 180,
    "Wrong cut: the board after 3 → has been seen in this round, but perhaps with fewer moves left than the 9 here.",
    "ida-star" },
  { "../deep/tiles/detour.in", "textbook seen-any-depth", 940,
    "Solved: this is the goal, after 17 moves.", "ida-star" },
  { "tiles/letters.in", "textbook", 0,
    "Start: slide the tiles to the goal 1 to 8, with the blank last, in the fewest moves.",
    "ida-star" },
  { "tiles/letters.in", "textbook", 2,
    "Cut: after 4 ↓, g + h = 1 + 3 = 4, which is over the bound 2.", "ida-star" },
  { "maze/way.in", "textbook", 0, "Start at (1, 1): find the fewest moves to (3, 3)." },
  { "maze/way.in", "textbook", 3, "Cut: (0, 1) is past the edge. The rows run from 1 to 3." },
  { "maze/way.in", "textbook", 6, "Cut: (1, 0) is past the edge. The columns run from 1 to 4." },
  { "maze/way.in", "textbook", 7, "Next layer: the queue holds 2 cells, all at distance 1." },
  { "maze/way.in", "textbook", 8,
    "Take (1, 2) from the front of the queue. It is at distance 1, so its moves lead to 2." },
  { "maze/way.in", "textbook", 10,
    "Cell (1, 3) is new: mark it with distance 2, and put it at the back of the queue." },
  { "maze/way.in", "textbook", 11, "Cut: (2, 2) is a wall." },
  { "maze/way.in", "textbook", 37,
    "Duplicate: (2, 4) was reached at distance 4, and this way takes 4." },
  { "maze/way.in", "textbook", 39,
    "Solved: the goal is in layer 4. No earlier layer holds it, so no way is shorter." },
  { "maze/way.in", "textbook", 40,
    "Done: the way has 4 moves. For a judge that counts cells, that is 5." },
  { "maze/way.in", "textbook late-mark", 37,
    "Cell (2, 4) is in the queue already, but has no mark yet. So it joins the queue again." },
  { "maze/way.in", "textbook short-edge", 16,
    "Wrong cut: (3, 1) is taken for outside, since its row is not less than 3." },
  { "maze/way.in", "textbook", 10, "Cut: (1, 4) has a mark. It is on the thread already.",
    "depth" },
  { "maze/way.in", "textbook", 17,
    "A way of 6 moves: the best so far. Go on, since another may be shorter.", "depth" },
  { "maze/way.in", "textbook", 20,
    "Backtrack: (2, 3) has no move left. Rub out its mark, and return to (2, 4).", "depth" },
  { "maze/way.in", "textbook", 26,
    "Cut: (2, 4) would be at distance 4, and it has been reached at distance 4.", "depth" },
  { "maze/way.in", "best-way", 54,
    "Cut: (3, 3) would be at distance 4, and the best way so far takes only 4.", "depth" },
  { "maze/way.in", "textbook", 29,
    "The waves meet at (2, 3), which is 3 from the start and 1 from the goal: 4 in all.",
    "two-way" },
  { "maze/way.in", "textbook", 3,
    "Cell (1, 2) is new, and joins the open list with f = g + h = 1 + 3 = 4.", "a-star" },
  { "maze/way.in", "textbook", 6,
    "Take (2, 1): its f = 1 + 3 = 4 ties for the lowest, and the newest goes first.", "a-star" },
  { "maze/paths.in", "cut-off", 19, "Path 2 has 6 moves. Count it, and go on." },
  { "maze/paths.in", "cut-off", 24,
    "Cut: from (2, 1), the walls and the thread leave no way to (3, 3)." },
  { "maze/regions.in", "textbook", 14,
    "Backtrack: (2, 2) is finished. Its mark stays. Return to (1, 1)." },
  { "maze/regions.in", "textbook", 22,
    "The scan finds (1, 4) open and without a mark: a new region begins here.", "breadth" },
  { "maze/regions.in", "textbook", 41, "Done: the open cells form 3 regions." },
};

static char *
explain_step (const Setup *setup, guint64 step, gboolean discreet)
{
  g_autoptr (Search) search = setup_start_search (setup);

  search_run (search, step + 1, NULL, NULL);

  Moment moment = moment_of_search (setup, search);

  moment.discreet = discreet;
  return moment_explain (&moment);
}

static Setup *
open_pin (const Pin *pin)
{
  g_autofree char *input = g_build_filename ("small", pin->input, NULL);
  Setup *setup = setup_from_data (input, pin->techniques);

  if (pin->strategy == NULL)
    return setup;

  g_autoptr (Setup) usual = setup;

  return setup_vary_strategy (usual, puzzle_find_strategy (usual->puzzle, pin->strategy));
}

static void
test_pins (void)
{
  for (const Pin *pin = pins; pin < pins + G_N_ELEMENTS (pins); pin++)
    {
      g_autoptr (Setup) setup = open_pin (pin);
      g_autofree char *sentence = explain_step (setup, pin->step, FALSE);

      g_assert_cmpstr (sentence, ==, pin->sentence);
    }
}

static void
test_discretion (void)
{
  int withheld = 0;

  for (const Pin *pin = pins; pin < pins + G_N_ELEMENTS (pins); pin++)
    {
      g_autoptr (Setup) setup = open_pin (pin);
      g_autofree char *sentence = explain_step (setup, pin->step, TRUE);

      g_assert_false (g_str_has_prefix (sentence, "Wrong"));
      withheld += !g_str_equal (sentence, pin->sentence);
    }
  g_assert_cmpint (withheld, ==, 16);
}

static void
test_long_strings_show_their_change (void)
{
  g_autofree char *side = g_strnfill (60, 'a');
  g_autofree char *text = g_strdup_printf ("%sX%s b\nX Y\n", side, side);
  g_autoptr (Setup) setup = setup_from_text ("rewrite", text, "none");
  g_autofree char *sentence = explain_step (setup, 4, FALSE);

  assert_contains (sentence, "turns “…aaaaaaaaaXaaaaaaaaaaaaaaaaaaaa…” into “…aaaaaaaaaYaaa");
}

static void
test_every_cut_and_event_is_pinned (gconstpointer data)
{
  const Puzzle *puzzle = data;
  TechniqueSet cuts = 0;
  EventSet events = 0;

  for (const Pin *pin = pins; pin < pins + G_N_ELEMENTS (pins); pin++)
    {
      g_autoptr (Setup) setup = open_pin (pin);
      g_autoptr (Search) search = setup_start_search (setup);
      const Event *event = &search->progress.event;

      if (setup->puzzle != puzzle)
        continue;
      search_run (search, pin->step + 1, NULL, NULL);
      events |= EVENT_BIT (event->kind);
      cuts |= event->kind == EVENT_CUT ? TECHNIQUE_BIT (event->verdict) : 0;
    }
  for (int i = 0; i < puzzle->n_techniques; i++)
    g_assert_cmpint (HAS_TECHNIQUE (cuts, i), ==, puzzle->techniques[i].family != FAMILY_NONE);
  for (const Strategy *strategy = puzzle->strategies; strategy->name != NULL; strategy++)
    for (const CodeLine *line = strategy->code; line->text != NULL; line++)
      g_assert_cmphex (line->events & ~events, ==, 0);
}

static void
assert_sentence (const char *puzzle, const char *text, const char *techniques, guint64 step,
                 const char *expected)
{
  g_autoptr (Setup) setup = setup_from_text (puzzle, text, techniques);
  g_autofree char *sentence = explain_step (setup, step, FALSE);

  g_assert_cmpstr (sentence, ==, expected);
}

static void
test_other_inputs (void)
{
  assert_sentence (
    "rewrite", "a z\na b\na c\n", "textbook", 8,
    "Done: the backward queue is empty, so nothing new leads to the target. The answer is NO ANSWER!");
  assert_sentence ("alphametic", "A + A + A = BA", "textbook", 2,
                   "Cut: in column 2, carry = 0, which ends in 0. But B is 1.");
  assert_sentence (
    "chain", "2\n<b>%s\n%s&\\\n<\n", "textbook", 3,
    "Next word: “<b>%s” ends with “%s”, and “%s&\\” begins with it. 2 more letters make 7.");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/sentences/pins", test_pins);
  g_test_add_func ("/sentences/discretion", test_discretion);
  g_test_add_func ("/sentences/long-strings", test_long_strings_show_their_change);
  g_test_add_func ("/sentences/other-inputs", test_other_inputs);
  for (guint i = 0; i < puzzle_count (); i++)
    {
      g_autofree char *name = g_strconcat ("/sentences/complete/", puzzle_at (i)->id, NULL);

      g_test_add_data_func (name, puzzle_at (i), test_every_cut_and_event_is_pinned);
    }
  return g_test_run ();
}
