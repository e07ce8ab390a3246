<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/platform">
    <file alias="keeper">keeper.bin</file>
  </gresource>
</gresources>
