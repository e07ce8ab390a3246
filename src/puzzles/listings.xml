<?xml version="1.0" encoding="UTF-8"?>
<!-- The puzzles' C++ programs. See listing.h. -->
<gresources>
  <gresource prefix="/org/searchtutor/SearchTutor/listings">
    <file>alphametic/textbook.cpp</file>
    <file>chain/textbook.cpp</file>
    <file>mayan/textbook.cpp</file>
    <file>maze/a-star.cpp</file>
    <file>maze/breadth.cpp</file>
    <file>maze/depth.cpp</file>
    <file>maze/paths.cpp</file>
    <file>maze/regions-breadth.cpp</file>
    <file>maze/regions-depth.cpp</file>
    <file>maze/two-way.cpp</file>
    <file>queens/textbook.cpp</file>
    <file>rewrite/textbook.cpp</file>
    <file>rewrite/one-way.cpp</file>
    <file>sticks/textbook.cpp</file>
    <file>tiles/a-star.cpp</file>
    <file>tiles/breadth.cpp</file>
    <file>tiles/deepening.cpp</file>
    <file>tiles/ida-star.cpp</file>
    <file>tiles/two-way.cpp</file>
  </gresource>
</gresources>
