<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/searchtutor/SearchTutor/lessons">
    <file>00-first-search.puzzle</file>
    <file>01-try-fail-undo.puzzle</file>
    <file>02-color-cut.puzzle</file>
    <file>03-same-swap-twice.puzzle</file>
    <file>04-wrong-cut.puzzle</file>
    <file>05-check-early.puzzle</file>
    <file>06-order-matters.puzzle</file>
    <file>07-forgotten-carry.puzzle</file>
    <file>08-send-more-money.puzzle</file>
    <file>09-layer-by-layer.puzzle</file>
    <file>10-meet-in-the-middle.puzzle</file>
    <file>11-one-node-turns.puzzle</file>
    <file>12-words-to-graph.puzzle</file>
    <file>13-shortest-overlap.puzzle</file>
    <file>14-greed.puzzle</file>
    <file>15-cannot-win.puzzle</file>
    <file>16-same-stick-twice.puzzle</file>
    <file>17-when-to-give-up.puzzle</file>
    <file>22-test-your-program.puzzle</file>
    <file>23-reading-the-map.puzzle</file>
  </gresource>
</gresources>
