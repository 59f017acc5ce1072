<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="village" tilewidth="16" tileheight="16" tilecount="1056" columns="32">
 <image source="village.png" width="512" height="528"/>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="83">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="84" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="96">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="97" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="99" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="100" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="101" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="103" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="115">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="116" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="128">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="129" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="138">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="139" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="143" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16"/>
  </objectgroup>
 </tile>
 <tile id="147">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="148" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="161" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="165" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="170">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="171" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="174" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="175" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="176" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16"/>
  </objectgroup>
 </tile>
 <tile id="179">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="180" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="184" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="190">
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="192">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="193" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="202">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="203" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="205" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="207" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16"/>
  </objectgroup>
 </tile>
 <tile id="215" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="240">
  <objectgroup draworder="index">
   <object id="1" x="1" y="4" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="241">
  <objectgroup draworder="index">
   <object id="1" x="1" y="4" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="242">
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="247" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="248" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="249" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="251">
  <objectgroup draworder="index">
   <object id="1" x="3" y="4" width="10" height="10"/>
  </objectgroup>
 </tile>
 <tile id="287">
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="6" height="9"/>
  </objectgroup>
 </tile>
 <tile id="297">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="298" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="299" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="300" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="301" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="302">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="317">
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="320">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="321" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="322" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="323" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="324" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="325" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="326" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="327">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16"/>
  </objectgroup>
 </tile>
 <tile id="329">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="330" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="331" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="332" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="333" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="334">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="336">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="337" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="338" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="339" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="340">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="342">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="343" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="344" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="345" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="346">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="351">
  <objectgroup draworder="index">
   <object id="1" x="5" y="6" width="6" height="8"/>
  </objectgroup>
 </tile>
 <tile id="352">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="353" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="354" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="355" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="356" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="357" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="357" duration="130"/>
   <frame tileid="27" duration="130"/>
   <frame tileid="28" duration="130"/>
   <frame tileid="29" duration="130"/>
  </animation>
 </tile>
 <tile id="358" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="358" duration="130"/>
   <frame tileid="30" duration="130"/>
   <frame tileid="31" duration="130"/>
   <frame tileid="59" duration="130"/>
  </animation>
 </tile>
 <tile id="359">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16"/>
  </objectgroup>
 </tile>
 <tile id="361">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="362" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="363" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="364" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="365" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="366">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="368">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="369" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="370" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="371" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="372">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="374">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="375" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="376" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="377" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="378">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="384">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="385" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="386" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="387" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="388" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="389" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="389" duration="130"/>
   <frame tileid="60" duration="130"/>
   <frame tileid="61" duration="130"/>
   <frame tileid="62" duration="130"/>
  </animation>
 </tile>
 <tile id="390" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="390" duration="130"/>
   <frame tileid="63" duration="130"/>
   <frame tileid="91" duration="130"/>
   <frame tileid="92" duration="130"/>
  </animation>
 </tile>
 <tile id="391">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16"/>
  </objectgroup>
 </tile>
 <tile id="393">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="394" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="395" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="396" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="397" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="398">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="400">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="401" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="402" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="403" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="404">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="406">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="407" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="408" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="409" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="410">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="415">
  <objectgroup draworder="index">
   <object id="1" x="3" y="2" width="10" height="12"/>
  </objectgroup>
 </tile>
 <tile id="431">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="434">
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="442">
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="443">
  <objectgroup draworder="index">
   <object id="1" x="3" y="4" width="10" height="10"/>
  </objectgroup>
 </tile>
 <tile id="445">
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="447">
  <objectgroup draworder="index">
   <object id="1" x="3" y="4" width="10" height="10"/>
  </objectgroup>
 </tile>
 <tile id="463">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="466">
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="468">
  <objectgroup draworder="index">
   <object id="1" x="2" y="12" width="14" height="4"/>
  </objectgroup>
 </tile>
 <tile id="469">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="14" height="4"/>
  </objectgroup>
 </tile>
 <tile id="479">
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="495">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="498">
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="500">
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="501">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="503">
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="14"/>
  </objectgroup>
 </tile>
 <tile id="504">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="505">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="14"/>
  </objectgroup>
 </tile>
 <tile id="506">
  <objectgroup draworder="index">
   <object id="1" x="9" y="10" width="7" height="6"/>
  </objectgroup>
 </tile>
 <tile id="507">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="508">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="7" height="6"/>
  </objectgroup>
 </tile>
 <tile id="509">
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="15" height="12"/>
  </objectgroup>
 </tile>
 <tile id="510">
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="15" height="12"/>
  </objectgroup>
 </tile>
 <tile id="511">
  <objectgroup draworder="index">
   <object id="1" x="3" y="4" width="10" height="10"/>
  </objectgroup>
 </tile>
 <tile id="513">
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="516">
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="519">
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="527">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="530">
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="531">
  <animation>
   <frame tileid="531" duration="600"/>
   <frame tileid="123" duration="600"/>
  </animation>
 </tile>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="600"/>
   <frame tileid="124" duration="600"/>
  </animation>
 </tile>
 <tile id="533">
  <animation>
   <frame tileid="533" duration="600"/>
   <frame tileid="155" duration="600"/>
  </animation>
 </tile>
 <tile id="535">
  <objectgroup draworder="index">
   <object id="1" x="3" y="4" width="13" height="10"/>
  </objectgroup>
 </tile>
 <tile id="536">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="13" height="10"/>
  </objectgroup>
 </tile>
 <tile id="537">
  <objectgroup draworder="index">
   <object id="1" x="1" y="4" width="13" height="10"/>
  </objectgroup>
 </tile>
 <tile id="538">
  <objectgroup draworder="index">
   <object id="1" x="9" y="0" width="7" height="13"/>
  </objectgroup>
 </tile>
 <tile id="539">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="13"/>
  </objectgroup>
 </tile>
 <tile id="540">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="7" height="13"/>
  </objectgroup>
 </tile>
 <tile id="543">
  <objectgroup draworder="index">
   <object id="1" x="3" y="4" width="10" height="10"/>
  </objectgroup>
 </tile>
 <tile id="544">
  <objectgroup draworder="index">
   <object id="1" x="3" y="4" width="13" height="10"/>
  </objectgroup>
 </tile>
 <tile id="545">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="13" height="10"/>
  </objectgroup>
 </tile>
 <tile id="546" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="10"/>
   <object id="2" x="5" y="4" width="6" height="10"/>
  </objectgroup>
 </tile>
 <tile id="547" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="10"/>
   <object id="2" x="5" y="4" width="6" height="10"/>
  </objectgroup>
 </tile>
 <tile id="548" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10"/>
   <object id="2" x="5" y="4" width="6" height="10"/>
  </objectgroup>
 </tile>
 <tile id="549" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="14"/>
  </objectgroup>
 </tile>
 <tile id="550" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="10"/>
   <object id="2" x="5" y="0" width="6" height="14"/>
  </objectgroup>
 </tile>
 <tile id="551" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="10"/>
   <object id="2" x="5" y="0" width="6" height="14"/>
  </objectgroup>
 </tile>
 <tile id="552" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="5" y="4" width="6" height="12"/>
  </objectgroup>
 </tile>
 <tile id="554">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="14"/>
  </objectgroup>
 </tile>
 <tile id="557">
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="14"/>
  </objectgroup>
 </tile>
 <tile id="559">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="562">
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="563">
  <objectgroup draworder="index">
   <object id="1" x="4" y="6" width="5" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="563" duration="600"/>
   <frame tileid="156" duration="600"/>
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="600"/>
   <frame tileid="187" duration="600"/>
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="565" duration="600"/>
   <frame tileid="188" duration="600"/>
  </animation>
 </tile>
 <tile id="566">
  <objectgroup draworder="index">
   <object id="1" x="7" y="6" width="5" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="566" duration="600"/>
   <frame tileid="219" duration="600"/>
  </animation>
 </tile>
 <tile id="573">
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="15" height="12"/>
  </objectgroup>
 </tile>
 <tile id="574">
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="15" height="12"/>
  </objectgroup>
 </tile>
 <tile id="598" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="10"/>
   <object id="2" x="5" y="4" width="6" height="12"/>
  </objectgroup>
 </tile>
 <tile id="607">
  <objectgroup draworder="index">
   <object id="1" x="5" y="6" width="6" height="8"/>
  </objectgroup>
 </tile>
 <tile id="618">
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="15" height="12"/>
  </objectgroup>
 </tile>
 <tile id="619">
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="15" height="12"/>
  </objectgroup>
 </tile>
 <tile id="620">
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="621">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="622">
  <objectgroup draworder="index">
   <object id="1" x="2" y="3" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="623">
  <objectgroup draworder="index">
   <object id="1" x="0" y="3" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="624">
  <objectgroup draworder="index">
   <object id="1" x="2" y="1" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="625">
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="626">
  <objectgroup draworder="index">
   <object id="1" x="3" y="1" width="13" height="13"/>
  </objectgroup>
 </tile>
 <tile id="627">
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="13" height="13"/>
  </objectgroup>
 </tile>
 <tile id="628">
  <objectgroup draworder="index">
   <object id="1" x="2" y="3" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="629">
  <objectgroup draworder="index">
   <object id="1" x="0" y="3" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="630" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="10"/>
   <object id="2" x="5" y="4" width="6" height="12"/>
  </objectgroup>
 </tile>
 <tile id="637">
  <objectgroup draworder="index">
   <object id="1" x="2" y="5" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="638">
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="639" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="16"/>
  </objectgroup>
 </tile>
 <tile id="640" type="gap">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="5" height="10"/>
   <object id="2" x="11" y="4" width="5" height="10"/>
  </objectgroup>
 </tile>
 <tile id="641">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10"/>
  </objectgroup>
 </tile>
 <tile id="642" type="grass"/>
 <tile id="643" type="grass"/>
 <tile id="644" type="grass"/>
 <tile id="645" type="grass"/>
 <tile id="646" type="grass"/>
 <tile id="647" type="grass"/>
 <tile id="648" type="grass"/>
 <tile id="649" type="grass"/>
 <tile id="650">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="651" type="path"/>
 <tile id="652" type="path"/>
 <tile id="653" type="path"/>
 <tile id="654" type="path"/>
 <tile id="655" type="path"/>
 <tile id="656" type="path"/>
 <tile id="657" type="path"/>
 <tile id="658" type="path"/>
 <tile id="659" type="path"/>
 <tile id="660" type="path"/>
 <tile id="661" type="path"/>
 <tile id="662" type="path"/>
 <tile id="669" type="path"/>
 <tile id="670" type="path"/>
 <tile id="671" type="path"/>
 <tile id="672" type="path"/>
 <tile id="673" type="path"/>
 <tile id="674" type="path"/>
 <tile id="675" type="path"/>
 <tile id="676" type="path"/>
 <tile id="677" type="path"/>
 <tile id="678" type="path"/>
 <tile id="729" type="stone"/>
 <tile id="730" type="stone"/>
 <tile id="731" type="stone"/>
 <tile id="732" type="stone"/>
 <tile id="733" type="stone"/>
 <tile id="734" type="stone"/>
 <tile id="735" type="stone"/>
 <tile id="736" type="stone"/>
 <tile id="737" type="stone"/>
 <tile id="738" type="stone"/>
 <tile id="739" type="stone"/>
 <tile id="740" type="stone"/>
 <tile id="741" type="stone"/>
 <tile id="742" type="stone"/>
 <tile id="743" type="stone"/>
 <tile id="744" type="stone"/>
 <tile id="745" type="stone"/>
 <tile id="746" type="stone"/>
 <tile id="747" type="stone"/>
 <tile id="748" type="stone"/>
 <tile id="749" type="stone"/>
 <tile id="750" type="stone"/>
 <tile id="766" type="stream">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="767" type="brook">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="768" type="water">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="769">
  <animation>
   <frame tileid="769" duration="220"/>
   <frame tileid="770" duration="220"/>
   <frame tileid="771" duration="220"/>
   <frame tileid="772" duration="220"/>
  </animation>
 </tile>
 <tile id="773">
  <animation>
   <frame tileid="773" duration="220"/>
   <frame tileid="774" duration="220"/>
   <frame tileid="775" duration="220"/>
   <frame tileid="776" duration="220"/>
  </animation>
 </tile>
 <tile id="777">
  <animation>
   <frame tileid="777" duration="220"/>
   <frame tileid="778" duration="220"/>
   <frame tileid="779" duration="220"/>
   <frame tileid="780" duration="220"/>
  </animation>
 </tile>
 <tile id="781">
  <animation>
   <frame tileid="781" duration="220"/>
   <frame tileid="782" duration="220"/>
   <frame tileid="783" duration="220"/>
   <frame tileid="784" duration="220"/>
  </animation>
 </tile>
 <tile id="785">
  <animation>
   <frame tileid="785" duration="220"/>
   <frame tileid="786" duration="220"/>
   <frame tileid="787" duration="220"/>
   <frame tileid="788" duration="220"/>
  </animation>
 </tile>
 <tile id="789">
  <animation>
   <frame tileid="789" duration="220"/>
   <frame tileid="790" duration="220"/>
   <frame tileid="791" duration="220"/>
   <frame tileid="792" duration="220"/>
  </animation>
 </tile>
 <tile id="793">
  <animation>
   <frame tileid="793" duration="220"/>
   <frame tileid="794" duration="220"/>
   <frame tileid="794" duration="220"/>
   <frame tileid="795" duration="220"/>
  </animation>
 </tile>
 <tile id="796">
  <animation>
   <frame tileid="796" duration="220"/>
   <frame tileid="797" duration="220"/>
   <frame tileid="798" duration="220"/>
   <frame tileid="799" duration="220"/>
  </animation>
 </tile>
 <tile id="800">
  <animation>
   <frame tileid="800" duration="220"/>
   <frame tileid="801" duration="220"/>
   <frame tileid="802" duration="220"/>
   <frame tileid="803" duration="220"/>
  </animation>
 </tile>
 <tile id="804">
  <animation>
   <frame tileid="804" duration="220"/>
   <frame tileid="805" duration="220"/>
   <frame tileid="806" duration="220"/>
   <frame tileid="807" duration="220"/>
  </animation>
 </tile>
 <tile id="808">
  <animation>
   <frame tileid="808" duration="220"/>
   <frame tileid="809" duration="220"/>
   <frame tileid="810" duration="220"/>
   <frame tileid="811" duration="220"/>
  </animation>
 </tile>
 <tile id="812">
  <animation>
   <frame tileid="812" duration="220"/>
   <frame tileid="813" duration="220"/>
   <frame tileid="814" duration="220"/>
   <frame tileid="815" duration="220"/>
  </animation>
 </tile>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="220"/>
   <frame tileid="817" duration="220"/>
   <frame tileid="818" duration="220"/>
   <frame tileid="819" duration="220"/>
  </animation>
 </tile>
 <tile id="820">
  <animation>
   <frame tileid="820" duration="220"/>
   <frame tileid="821" duration="220"/>
   <frame tileid="822" duration="220"/>
   <frame tileid="823" duration="220"/>
  </animation>
 </tile>
 <tile id="839">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="843" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="843" duration="110"/>
   <frame tileid="845" duration="110"/>
   <frame tileid="846" duration="110"/>
   <frame tileid="847" duration="110"/>
  </animation>
 </tile>
 <tile id="844" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="844" duration="110"/>
   <frame tileid="848" duration="110"/>
   <frame tileid="849" duration="110"/>
   <frame tileid="850" duration="110"/>
  </animation>
 </tile>
 <tile id="864">
  <objectgroup draworder="index">
   <object id="1" x="6" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="865" type="stairs">
  <properties>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="866" type="stairs">
  <properties>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="867">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="868">
  <animation>
   <frame tileid="868" duration="700"/>
   <frame tileid="869" duration="700"/>
  </animation>
 </tile>
 <tile id="870">
  <animation>
   <frame tileid="870" duration="800"/>
   <frame tileid="877" duration="800"/>
  </animation>
 </tile>
 <tile id="871">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="875" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="875" duration="110"/>
   <frame tileid="851" duration="110"/>
   <frame tileid="852" duration="110"/>
   <frame tileid="853" duration="110"/>
  </animation>
 </tile>
 <tile id="876" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="876" duration="110"/>
   <frame tileid="854" duration="110"/>
   <frame tileid="855" duration="110"/>
   <frame tileid="856" duration="110"/>
  </animation>
 </tile>
 <tile id="878">
  <animation>
   <frame tileid="878" duration="900"/>
   <frame tileid="879" duration="900"/>
  </animation>
 </tile>
 <tile id="880">
  <animation>
   <frame tileid="880" duration="1000"/>
   <frame tileid="881" duration="1000"/>
  </animation>
 </tile>
 <tile id="882">
  <animation>
   <frame tileid="882" duration="700"/>
   <frame tileid="883" duration="700"/>
  </animation>
 </tile>
 <tile id="884">
  <animation>
   <frame tileid="884" duration="800"/>
   <frame tileid="885" duration="800"/>
  </animation>
 </tile>
 <tile id="886">
  <animation>
   <frame tileid="886" duration="900"/>
   <frame tileid="887" duration="900"/>
  </animation>
 </tile>
 <tile id="888">
  <animation>
   <frame tileid="888" duration="1000"/>
   <frame tileid="889" duration="1000"/>
  </animation>
 </tile>
 <tile id="890">
  <animation>
   <frame tileid="890" duration="700"/>
   <frame tileid="891" duration="700"/>
  </animation>
 </tile>
 <tile id="892">
  <animation>
   <frame tileid="892" duration="800"/>
   <frame tileid="893" duration="800"/>
  </animation>
 </tile>
 <tile id="894">
  <animation>
   <frame tileid="894" duration="900"/>
   <frame tileid="895" duration="900"/>
  </animation>
 </tile>
 <tile id="896">
  <objectgroup draworder="index">
   <object id="1" x="6" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="897" type="stairs">
  <properties>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="898" type="stairs">
  <properties>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="899">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="900">
  <animation>
   <frame tileid="900" duration="1000"/>
   <frame tileid="901" duration="1000"/>
  </animation>
 </tile>
 <tile id="902">
  <animation>
   <frame tileid="902" duration="700"/>
   <frame tileid="903" duration="700"/>
  </animation>
 </tile>
 <tile id="904">
  <animation>
   <frame tileid="904" duration="800"/>
   <frame tileid="905" duration="800"/>
  </animation>
 </tile>
 <tile id="906">
  <animation>
   <frame tileid="906" duration="900"/>
   <frame tileid="909" duration="900"/>
  </animation>
 </tile>
 <tile id="907" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="907" duration="110"/>
   <frame tileid="857" duration="110"/>
   <frame tileid="858" duration="110"/>
   <frame tileid="859" duration="110"/>
  </animation>
 </tile>
 <tile id="908" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="908" duration="110"/>
   <frame tileid="860" duration="110"/>
   <frame tileid="861" duration="110"/>
   <frame tileid="862" duration="110"/>
  </animation>
 </tile>
 <tile id="910">
  <animation>
   <frame tileid="910" duration="1000"/>
   <frame tileid="911" duration="1000"/>
  </animation>
 </tile>
 <tile id="925">
  <animation>
   <frame tileid="925" duration="650"/>
   <frame tileid="926" duration="650"/>
  </animation>
 </tile>
 <tile id="928">
  <objectgroup draworder="index">
   <object id="1" x="6" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="931">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="936" type="brook"/>
 <tile id="937">
  <animation>
   <frame tileid="937" duration="220"/>
   <frame tileid="939" duration="220"/>
   <frame tileid="940" duration="220"/>
   <frame tileid="941" duration="220"/>
  </animation>
 </tile>
 <tile id="938">
  <animation>
   <frame tileid="938" duration="220"/>
   <frame tileid="942" duration="220"/>
   <frame tileid="943" duration="220"/>
   <frame tileid="944" duration="220"/>
  </animation>
 </tile>
 <tile id="951">
  <animation>
   <frame tileid="951" duration="110"/>
   <frame tileid="954" duration="110"/>
   <frame tileid="955" duration="110"/>
   <frame tileid="956" duration="110"/>
   <frame tileid="957" duration="110"/>
   <frame tileid="958" duration="110"/>
   <frame tileid="959" duration="110"/>
   <frame tileid="960" duration="110"/>
  </animation>
 </tile>
 <tile id="952">
  <animation>
   <frame tileid="952" duration="110"/>
   <frame tileid="961" duration="110"/>
   <frame tileid="962" duration="110"/>
   <frame tileid="963" duration="110"/>
   <frame tileid="964" duration="110"/>
   <frame tileid="965" duration="110"/>
   <frame tileid="966" duration="110"/>
   <frame tileid="967" duration="110"/>
  </animation>
 </tile>
 <tile id="953">
  <animation>
   <frame tileid="953" duration="110"/>
   <frame tileid="968" duration="110"/>
   <frame tileid="971" duration="110"/>
   <frame tileid="972" duration="110"/>
   <frame tileid="973" duration="110"/>
   <frame tileid="974" duration="110"/>
   <frame tileid="975" duration="110"/>
   <frame tileid="976" duration="110"/>
  </animation>
 </tile>
 <tile id="969">
  <animation>
   <frame tileid="969" duration="220"/>
   <frame tileid="945" duration="220"/>
   <frame tileid="946" duration="220"/>
   <frame tileid="947" duration="220"/>
  </animation>
 </tile>
 <tile id="970">
  <animation>
   <frame tileid="970" duration="220"/>
   <frame tileid="948" duration="220"/>
   <frame tileid="949" duration="220"/>
   <frame tileid="950" duration="220"/>
  </animation>
 </tile>
 <tile id="983">
  <animation>
   <frame tileid="983" duration="110"/>
   <frame tileid="977" duration="110"/>
   <frame tileid="978" duration="110"/>
   <frame tileid="979" duration="110"/>
   <frame tileid="980" duration="110"/>
   <frame tileid="981" duration="110"/>
   <frame tileid="982" duration="110"/>
   <frame tileid="986" duration="110"/>
  </animation>
 </tile>
 <tile id="984">
  <animation>
   <frame tileid="984" duration="110"/>
   <frame tileid="987" duration="110"/>
   <frame tileid="988" duration="110"/>
   <frame tileid="989" duration="110"/>
   <frame tileid="990" duration="110"/>
   <frame tileid="991" duration="110"/>
   <frame tileid="992" duration="110"/>
   <frame tileid="993" duration="110"/>
  </animation>
 </tile>
 <tile id="985">
  <animation>
   <frame tileid="985" duration="110"/>
   <frame tileid="994" duration="110"/>
   <frame tileid="995" duration="110"/>
   <frame tileid="996" duration="110"/>
   <frame tileid="997" duration="110"/>
   <frame tileid="998" duration="110"/>
   <frame tileid="999" duration="110"/>
   <frame tileid="1000" duration="110"/>
  </animation>
 </tile>
 <tile id="1015">
  <animation>
   <frame tileid="1015" duration="110"/>
   <frame tileid="1001" duration="110"/>
   <frame tileid="1002" duration="110"/>
   <frame tileid="1003" duration="110"/>
   <frame tileid="1004" duration="110"/>
   <frame tileid="1005" duration="110"/>
   <frame tileid="1006" duration="110"/>
   <frame tileid="1007" duration="110"/>
  </animation>
 </tile>
 <tile id="1016">
  <animation>
   <frame tileid="1016" duration="110"/>
   <frame tileid="1008" duration="110"/>
   <frame tileid="1009" duration="110"/>
   <frame tileid="1010" duration="110"/>
   <frame tileid="1011" duration="110"/>
   <frame tileid="1012" duration="110"/>
   <frame tileid="1013" duration="110"/>
   <frame tileid="1014" duration="110"/>
  </animation>
 </tile>
 <tile id="1017">
  <animation>
   <frame tileid="1017" duration="110"/>
   <frame tileid="1018" duration="110"/>
   <frame tileid="1019" duration="110"/>
   <frame tileid="1020" duration="110"/>
   <frame tileid="1021" duration="110"/>
   <frame tileid="1022" duration="110"/>
   <frame tileid="1023" duration="110"/>
   <frame tileid="1024" duration="110"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Path" type="corner" tile="675">
   <wangcolor name="Path" color="#dcba82" tile="-1" probability="1"/>
   <wangtile tileid="651" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="652" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="653" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="654" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="655" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="656" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="657" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="658" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="659" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="660" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="661" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="662" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="669" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="670" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="671" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="672" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="673" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="674" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="675" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="676" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="677" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="678" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Sunlit grass" type="corner" tile="703">
   <wangcolor name="Sunlit grass" color="#7abc52" tile="-1" probability="1"/>
   <wangtile tileid="679" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="680" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="681" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="682" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="683" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="684" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="685" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="686" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="687" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="688" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="689" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="690" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="691" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="692" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="693" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="694" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="701" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="702" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="703" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="704" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="705" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="706" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Shade" type="corner" tile="725">
   <wangcolor name="Shade" color="#478c44" tile="-1" probability="1"/>
   <wangtile tileid="707" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="708" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="709" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="710" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="711" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="712" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="713" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="714" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="715" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="716" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="717" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="718" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="719" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="720" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="721" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="722" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="723" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="724" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="725" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="726" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="727" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="728" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Cobbles" type="corner" tile="747">
   <wangcolor name="Cobbles" color="#b6aeb4" tile="-1" probability="1"/>
   <wangtile tileid="729" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="730" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="731" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="732" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="733" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="734" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="735" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="736" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="737" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="738" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="739" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="740" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="741" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="742" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="743" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="744" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="745" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="746" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="747" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="748" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="749" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="750" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Soil" type="corner" tile="765">
   <wangcolor name="Soil" color="#87523a" tile="-1" probability="1"/>
   <wangtile tileid="751" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="752" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="753" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="754" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="755" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="756" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="757" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="758" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="759" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="760" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="761" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="762" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="763" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="764" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="765" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Bank" type="corner" tile="820">
   <wangcolor name="Bank" color="#3c90d4" tile="-1" probability="1"/>
   <wangtile tileid="769" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="773" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="777" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="781" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="785" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="789" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="793" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="796" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="800" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="804" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="808" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="812" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="816" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="820" wangid="0,1,0,1,0,1,0,0"/>
  </wangset>
  <wangset name="Deep water" type="corner" tile="838">
   <wangcolor name="Deep water" color="#2c70b8" tile="-1" probability="1"/>
   <wangtile tileid="824" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="825" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="826" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="827" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="828" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="829" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="830" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="831" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="832" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="833" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="834" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="835" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="836" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="837" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="838" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
