<?xml version="1.0"?><!DOCTYPE A SYSTEM "A.dtd"><A><sentence id="S1">It <xcope id="X1"><cue type="speculation" ref="X1">may</cue> é&amp;
<xcope id="X2"><cue type="negation" ref="X2">no</cue> be</xcope></xcope>.</sentence><sentence><ccue>Or</ccue></sentence></A>
