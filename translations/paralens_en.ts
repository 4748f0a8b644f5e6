<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>paralens::ModelPicker</name>
    <message numerus="yes">
        <source>on %n labelled queries</source>
        <translation>
            <numerusform>on %n labelled query</numerusform>
            <numerusform>on %n labelled queries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>adapter and plug-in, on %n labelled queries</source>
        <translation>
            <numerusform>adapter and plug-in, on %n labelled query</numerusform>
            <numerusform>adapter and plug-in, on %n labelled queries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>adapter and plug-in, on %n typed sentences, no labels</source>
        <translation>
            <numerusform>adapter and plug-in, on %n typed sentence, no labels</numerusform>
            <numerusform>adapter and plug-in, on %n typed sentences, no labels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>paralens::Workbench</name>
    <message numerus="yes">
        <source>%n video(s) could not be indexed. %1</source>
        <translation>
            <numerusform>%n video could not be indexed. %1</numerusform>
            <numerusform>%n videos could not be indexed. The first: %1</numerusform>
        </translation>
    </message>
</context>
</TS>
