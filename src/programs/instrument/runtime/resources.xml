<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/watch">
    <file alias="layout">layout.h</file>
    <file alias="system">record-system.inc</file>
    <file alias="record">record.inc</file>
    <file alias="values-c">values-c.inc</file>
    <file alias="values-cpp">values-cpp.inc</file>
    <file alias="layers">layers.inc</file>
    <file alias="queue">queue.inc</file>
    <file alias="array-queue">array-queue.inc</file>
    <file alias="library-queue">library-queue.inc</file>
  </gresource>
</gresources>
