<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.searchtutor.SearchTutor" path="/org/searchtutor/SearchTutor/">
    <key name="visible-tab" type="s">
      <default>''</default>
      <summary>Visible tab</summary>
      <description>The puzzle whose tab was last shown.</description>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="window-width" type="i">
      <default>1366</default>
      <summary>Width of the window when it is not maximized</summary>
    </key>
    <key name="window-height" type="i">
      <default>768</default>
      <summary>Height of the window when it is not maximized</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>Files that were opened or saved lately</summary>
    </key>
    <key name="own-lessons" type="as">
      <default>[]</default>
      <summary>Files that were saved with bookmarks, for the list of lessons</summary>
    </key>
    <key name="own-problems" type="as">
      <default>[]</default>
      <summary>Folders of problems that were saved or opened, for the list of what to test for</summary>
    </key>
    <key name="finished-lessons" type="as">
      <default>[]</default>
      <summary>Lessons that were followed to their end</summary>
    </key>
    <key name="welcomed" type="b">
      <default>false</default>
      <summary>Whether the first lesson has been offered</summary>
    </key>
  </schema>
</schemalist>
