<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="village" tilewidth="16" tileheight="16" tilecount="992" columns="32">
 <image source="village.png" width="512" height="496"/>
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
   <object id="1" x="4" y="5" width="8" height="9"/>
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
 <tile id="546">
  <objectgroup draworder="index">
   <object id="1" x="3" y="4" width="13" height="10"/>
  </objectgroup>
 </tile>
 <tile id="547">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="13" height="10"/>
  </objectgroup>
 </tile>
 <tile id="548" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="10"/>
   <object id="2" x="5" y="4" width="6" height="10"/>
  </objectgroup>
 </tile>
 <tile id="549" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="10"/>
   <object id="2" x="5" y="4" width="6" height="10"/>
  </objectgroup>
 </tile>
 <tile id="550" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10"/>
   <object id="2" x="5" y="4" width="6" height="10"/>
  </objectgroup>
 </tile>
 <tile id="551" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="14"/>
  </objectgroup>
 </tile>
 <tile id="552" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="10"/>
   <object id="2" x="5" y="0" width="6" height="14"/>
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
 <tile id="567">
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="15" height="12"/>
  </objectgroup>
 </tile>
 <tile id="568">
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="15" height="12"/>
  </objectgroup>
 </tile>
 <tile id="572" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="10"/>
   <object id="2" x="5" y="0" width="6" height="14"/>
  </objectgroup>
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
 <tile id="575" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="5" y="4" width="6" height="12"/>
  </objectgroup>
 </tile>
 <tile id="596" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="10"/>
   <object id="2" x="5" y="4" width="6" height="12"/>
  </objectgroup>
 </tile>
 <tile id="597" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="10"/>
   <object id="2" x="5" y="4" width="6" height="12"/>
  </objectgroup>
 </tile>
 <tile id="598" type="fence">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="16"/>
  </objectgroup>
 </tile>
 <tile id="599" type="gap">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="5" height="10"/>
   <object id="2" x="11" y="4" width="5" height="10"/>
  </objectgroup>
 </tile>
 <tile id="600">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10"/>
  </objectgroup>
 </tile>
 <tile id="601">
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="602">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="12" height="10"/>
  </objectgroup>
 </tile>
 <tile id="603">
  <objectgroup draworder="index">
   <object id="1" x="5" y="6" width="6" height="8"/>
  </objectgroup>
 </tile>
 <tile id="604" type="grass"/>
 <tile id="605" type="grass"/>
 <tile id="606" type="grass"/>
 <tile id="607" type="grass"/>
 <tile id="618">
  <objectgroup draworder="index">
   <object id="1" x="2" y="3" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="619">
  <objectgroup draworder="index">
   <object id="1" x="0" y="3" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="620">
  <objectgroup draworder="index">
   <object id="1" x="2" y="1" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="621">
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="622">
  <objectgroup draworder="index">
   <object id="1" x="3" y="1" width="13" height="13"/>
  </objectgroup>
 </tile>
 <tile id="623">
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="13" height="13"/>
  </objectgroup>
 </tile>
 <tile id="624">
  <objectgroup draworder="index">
   <object id="1" x="2" y="3" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="625">
  <objectgroup draworder="index">
   <object id="1" x="0" y="3" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="626">
  <objectgroup draworder="index">
   <object id="1" x="2" y="5" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="627">
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="628" type="grass"/>
 <tile id="629" type="grass"/>
 <tile id="630" type="grass"/>
 <tile id="631" type="grass"/>
 <tile id="632">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="633" type="path"/>
 <tile id="634" type="path"/>
 <tile id="635" type="path"/>
 <tile id="636" type="path"/>
 <tile id="637" type="path"/>
 <tile id="638" type="path"/>
 <tile id="639" type="path"/>
 <tile id="640" type="path"/>
 <tile id="641" type="path"/>
 <tile id="642" type="path"/>
 <tile id="643" type="path"/>
 <tile id="644" type="path"/>
 <tile id="645" type="path"/>
 <tile id="646" type="path"/>
 <tile id="647" type="path"/>
 <tile id="648" type="path"/>
 <tile id="649" type="path"/>
 <tile id="650" type="path"/>
 <tile id="651" type="path"/>
 <tile id="652" type="path"/>
 <tile id="653" type="path"/>
 <tile id="654" type="path"/>
 <tile id="699" type="stone"/>
 <tile id="700" type="stone"/>
 <tile id="701" type="stone"/>
 <tile id="702" type="stone"/>
 <tile id="703" type="stone"/>
 <tile id="704" type="stone"/>
 <tile id="705" type="stone"/>
 <tile id="706" type="stone"/>
 <tile id="707" type="stone"/>
 <tile id="708" type="stone"/>
 <tile id="709" type="stone"/>
 <tile id="710" type="stone"/>
 <tile id="711" type="stone"/>
 <tile id="712" type="stone"/>
 <tile id="713" type="stone"/>
 <tile id="714" type="stone"/>
 <tile id="715" type="stone"/>
 <tile id="716" type="stone"/>
 <tile id="717" type="stone"/>
 <tile id="718" type="stone"/>
 <tile id="719" type="stone"/>
 <tile id="720" type="stone"/>
 <tile id="736" type="stream">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="737" type="brook">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="738" type="water">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="739">
  <animation>
   <frame tileid="739" duration="220"/>
   <frame tileid="740" duration="220"/>
   <frame tileid="741" duration="220"/>
   <frame tileid="742" duration="220"/>
  </animation>
 </tile>
 <tile id="743">
  <animation>
   <frame tileid="743" duration="220"/>
   <frame tileid="744" duration="220"/>
   <frame tileid="745" duration="220"/>
   <frame tileid="746" duration="220"/>
  </animation>
 </tile>
 <tile id="747">
  <animation>
   <frame tileid="747" duration="220"/>
   <frame tileid="748" duration="220"/>
   <frame tileid="749" duration="220"/>
   <frame tileid="750" duration="220"/>
  </animation>
 </tile>
 <tile id="751">
  <animation>
   <frame tileid="751" duration="220"/>
   <frame tileid="752" duration="220"/>
   <frame tileid="753" duration="220"/>
   <frame tileid="754" duration="220"/>
  </animation>
 </tile>
 <tile id="755">
  <animation>
   <frame tileid="755" duration="220"/>
   <frame tileid="756" duration="220"/>
   <frame tileid="757" duration="220"/>
   <frame tileid="758" duration="220"/>
  </animation>
 </tile>
 <tile id="759">
  <animation>
   <frame tileid="759" duration="220"/>
   <frame tileid="760" duration="220"/>
   <frame tileid="761" duration="220"/>
   <frame tileid="762" duration="220"/>
  </animation>
 </tile>
 <tile id="763">
  <animation>
   <frame tileid="763" duration="220"/>
   <frame tileid="764" duration="220"/>
   <frame tileid="764" duration="220"/>
   <frame tileid="765" duration="220"/>
  </animation>
 </tile>
 <tile id="766">
  <animation>
   <frame tileid="766" duration="220"/>
   <frame tileid="767" duration="220"/>
   <frame tileid="768" duration="220"/>
   <frame tileid="769" duration="220"/>
  </animation>
 </tile>
 <tile id="770">
  <animation>
   <frame tileid="770" duration="220"/>
   <frame tileid="771" duration="220"/>
   <frame tileid="772" duration="220"/>
   <frame tileid="773" duration="220"/>
  </animation>
 </tile>
 <tile id="774">
  <animation>
   <frame tileid="774" duration="220"/>
   <frame tileid="775" duration="220"/>
   <frame tileid="776" duration="220"/>
   <frame tileid="777" duration="220"/>
  </animation>
 </tile>
 <tile id="778">
  <animation>
   <frame tileid="778" duration="220"/>
   <frame tileid="779" duration="220"/>
   <frame tileid="780" duration="220"/>
   <frame tileid="781" duration="220"/>
  </animation>
 </tile>
 <tile id="782">
  <animation>
   <frame tileid="782" duration="220"/>
   <frame tileid="783" duration="220"/>
   <frame tileid="784" duration="220"/>
   <frame tileid="785" duration="220"/>
  </animation>
 </tile>
 <tile id="786">
  <animation>
   <frame tileid="786" duration="220"/>
   <frame tileid="787" duration="220"/>
   <frame tileid="788" duration="220"/>
   <frame tileid="789" duration="220"/>
  </animation>
 </tile>
 <tile id="790">
  <animation>
   <frame tileid="790" duration="220"/>
   <frame tileid="791" duration="220"/>
   <frame tileid="792" duration="220"/>
   <frame tileid="793" duration="220"/>
  </animation>
 </tile>
 <tile id="809">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="813" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="813" duration="110"/>
   <frame tileid="815" duration="110"/>
   <frame tileid="816" duration="110"/>
   <frame tileid="817" duration="110"/>
  </animation>
 </tile>
 <tile id="814" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="814" duration="110"/>
   <frame tileid="818" duration="110"/>
   <frame tileid="819" duration="110"/>
   <frame tileid="820" duration="110"/>
  </animation>
 </tile>
 <tile id="833">
  <objectgroup draworder="index">
   <object id="1" x="6" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="834" type="stairs">
  <properties>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="835" type="stairs">
  <properties>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="836">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="838">
  <animation>
   <frame tileid="838" duration="700"/>
   <frame tileid="839" duration="700"/>
  </animation>
 </tile>
 <tile id="840">
  <animation>
   <frame tileid="840" duration="800"/>
   <frame tileid="847" duration="800"/>
  </animation>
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
 <tile id="843">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="845" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="845" duration="110"/>
   <frame tileid="821" duration="110"/>
   <frame tileid="822" duration="110"/>
   <frame tileid="823" duration="110"/>
  </animation>
 </tile>
 <tile id="846" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="846" duration="110"/>
   <frame tileid="824" duration="110"/>
   <frame tileid="825" duration="110"/>
   <frame tileid="826" duration="110"/>
  </animation>
 </tile>
 <tile id="848">
  <animation>
   <frame tileid="848" duration="900"/>
   <frame tileid="849" duration="900"/>
  </animation>
 </tile>
 <tile id="850">
  <animation>
   <frame tileid="850" duration="1000"/>
   <frame tileid="851" duration="1000"/>
  </animation>
 </tile>
 <tile id="852">
  <animation>
   <frame tileid="852" duration="700"/>
   <frame tileid="853" duration="700"/>
  </animation>
 </tile>
 <tile id="854">
  <animation>
   <frame tileid="854" duration="800"/>
   <frame tileid="855" duration="800"/>
  </animation>
 </tile>
 <tile id="856">
  <animation>
   <frame tileid="856" duration="900"/>
   <frame tileid="857" duration="900"/>
  </animation>
 </tile>
 <tile id="858">
  <animation>
   <frame tileid="858" duration="1000"/>
   <frame tileid="859" duration="1000"/>
  </animation>
 </tile>
 <tile id="860">
  <animation>
   <frame tileid="860" duration="700"/>
   <frame tileid="861" duration="700"/>
  </animation>
 </tile>
 <tile id="862">
  <animation>
   <frame tileid="862" duration="800"/>
   <frame tileid="863" duration="800"/>
  </animation>
 </tile>
 <tile id="864">
  <animation>
   <frame tileid="864" duration="900"/>
   <frame tileid="869" duration="900"/>
  </animation>
 </tile>
 <tile id="865">
  <objectgroup draworder="index">
   <object id="1" x="6" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="866" type="stairs">
  <properties>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="867" type="stairs">
  <properties>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="868">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="870">
  <animation>
   <frame tileid="870" duration="1000"/>
   <frame tileid="871" duration="1000"/>
  </animation>
 </tile>
 <tile id="872">
  <animation>
   <frame tileid="872" duration="700"/>
   <frame tileid="873" duration="700"/>
  </animation>
 </tile>
 <tile id="874">
  <animation>
   <frame tileid="874" duration="800"/>
   <frame tileid="875" duration="800"/>
  </animation>
 </tile>
 <tile id="876">
  <animation>
   <frame tileid="876" duration="900"/>
   <frame tileid="879" duration="900"/>
  </animation>
 </tile>
 <tile id="877" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="877" duration="110"/>
   <frame tileid="827" duration="110"/>
   <frame tileid="828" duration="110"/>
   <frame tileid="829" duration="110"/>
  </animation>
 </tile>
 <tile id="878" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="878" duration="110"/>
   <frame tileid="830" duration="110"/>
   <frame tileid="831" duration="110"/>
   <frame tileid="832" duration="110"/>
  </animation>
 </tile>
 <tile id="880">
  <animation>
   <frame tileid="880" duration="1000"/>
   <frame tileid="881" duration="1000"/>
  </animation>
 </tile>
 <tile id="895">
  <animation>
   <frame tileid="895" duration="650"/>
   <frame tileid="896" duration="650"/>
  </animation>
 </tile>
 <tile id="897">
  <objectgroup draworder="index">
   <object id="1" x="6" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="900">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="10" height="16"/>
  </objectgroup>
 </tile>
 <tile id="906" type="brook"/>
 <tile id="907">
  <animation>
   <frame tileid="907" duration="110"/>
   <frame tileid="910" duration="110"/>
   <frame tileid="911" duration="110"/>
   <frame tileid="912" duration="110"/>
   <frame tileid="913" duration="110"/>
   <frame tileid="914" duration="110"/>
   <frame tileid="915" duration="110"/>
   <frame tileid="916" duration="110"/>
  </animation>
 </tile>
 <tile id="908">
  <animation>
   <frame tileid="908" duration="110"/>
   <frame tileid="917" duration="110"/>
   <frame tileid="918" duration="110"/>
   <frame tileid="919" duration="110"/>
   <frame tileid="920" duration="110"/>
   <frame tileid="921" duration="110"/>
   <frame tileid="922" duration="110"/>
   <frame tileid="923" duration="110"/>
  </animation>
 </tile>
 <tile id="909">
  <animation>
   <frame tileid="909" duration="110"/>
   <frame tileid="924" duration="110"/>
   <frame tileid="925" duration="110"/>
   <frame tileid="926" duration="110"/>
   <frame tileid="927" duration="110"/>
   <frame tileid="928" duration="110"/>
   <frame tileid="929" duration="110"/>
   <frame tileid="930" duration="110"/>
  </animation>
 </tile>
 <tile id="939">
  <animation>
   <frame tileid="939" duration="110"/>
   <frame tileid="931" duration="110"/>
   <frame tileid="932" duration="110"/>
   <frame tileid="933" duration="110"/>
   <frame tileid="934" duration="110"/>
   <frame tileid="935" duration="110"/>
   <frame tileid="936" duration="110"/>
   <frame tileid="937" duration="110"/>
  </animation>
 </tile>
 <tile id="940">
  <animation>
   <frame tileid="940" duration="110"/>
   <frame tileid="938" duration="110"/>
   <frame tileid="942" duration="110"/>
   <frame tileid="943" duration="110"/>
   <frame tileid="944" duration="110"/>
   <frame tileid="945" duration="110"/>
   <frame tileid="946" duration="110"/>
   <frame tileid="947" duration="110"/>
  </animation>
 </tile>
 <tile id="941">
  <animation>
   <frame tileid="941" duration="110"/>
   <frame tileid="948" duration="110"/>
   <frame tileid="949" duration="110"/>
   <frame tileid="950" duration="110"/>
   <frame tileid="951" duration="110"/>
   <frame tileid="952" duration="110"/>
   <frame tileid="953" duration="110"/>
   <frame tileid="954" duration="110"/>
  </animation>
 </tile>
 <tile id="971">
  <animation>
   <frame tileid="971" duration="110"/>
   <frame tileid="955" duration="110"/>
   <frame tileid="956" duration="110"/>
   <frame tileid="957" duration="110"/>
   <frame tileid="958" duration="110"/>
   <frame tileid="959" duration="110"/>
   <frame tileid="960" duration="110"/>
   <frame tileid="961" duration="110"/>
  </animation>
 </tile>
 <tile id="972">
  <animation>
   <frame tileid="972" duration="110"/>
   <frame tileid="962" duration="110"/>
   <frame tileid="963" duration="110"/>
   <frame tileid="964" duration="110"/>
   <frame tileid="965" duration="110"/>
   <frame tileid="966" duration="110"/>
   <frame tileid="967" duration="110"/>
   <frame tileid="968" duration="110"/>
  </animation>
 </tile>
 <tile id="973">
  <animation>
   <frame tileid="973" duration="110"/>
   <frame tileid="969" duration="110"/>
   <frame tileid="970" duration="110"/>
   <frame tileid="974" duration="110"/>
   <frame tileid="975" duration="110"/>
   <frame tileid="976" duration="110"/>
   <frame tileid="977" duration="110"/>
   <frame tileid="978" duration="110"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Path" type="corner" tile="651">
   <wangcolor name="Path" color="#dcba82" tile="-1" probability="1"/>
   <wangtile tileid="633" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="634" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="635" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="636" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="637" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="638" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="639" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="640" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="641" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="642" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="643" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="644" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="645" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="646" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="647" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="648" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="649" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="650" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="651" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="652" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="653" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="654" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Sunlit grass" type="corner" tile="673">
   <wangcolor name="Sunlit grass" color="#7abc52" tile="-1" probability="1"/>
   <wangtile tileid="655" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="656" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="657" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="658" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="659" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="660" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="661" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="662" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="663" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="664" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="665" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="666" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="667" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="668" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="669" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="670" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="671" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="672" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="673" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="674" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="675" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="676" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Shade" type="corner" tile="695">
   <wangcolor name="Shade" color="#478c44" tile="-1" probability="1"/>
   <wangtile tileid="677" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="678" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="679" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="680" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="681" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="682" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="683" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="684" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="685" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="686" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="687" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="688" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="689" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="690" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="691" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="692" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="693" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="694" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="695" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="696" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="697" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="698" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Cobbles" type="corner" tile="717">
   <wangcolor name="Cobbles" color="#b6aeb4" tile="-1" probability="1"/>
   <wangtile tileid="699" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="700" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="701" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="702" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="703" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="704" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="705" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="706" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="707" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="708" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="709" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="710" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="711" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="712" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="713" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="714" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="715" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="716" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="717" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="718" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="719" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="720" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Soil" type="corner" tile="735">
   <wangcolor name="Soil" color="#87523a" tile="-1" probability="1"/>
   <wangtile tileid="721" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="722" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="723" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="724" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="725" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="726" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="727" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="728" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="729" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="730" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="731" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="732" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="733" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="734" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="735" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Bank" type="corner" tile="790">
   <wangcolor name="Bank" color="#3c90d4" tile="-1" probability="1"/>
   <wangtile tileid="739" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="743" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="747" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="751" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="755" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="759" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="763" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="766" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="770" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="774" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="778" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="782" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="786" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="790" wangid="0,1,0,1,0,1,0,0"/>
  </wangset>
  <wangset name="Deep water" type="corner" tile="808">
   <wangcolor name="Deep water" color="#2c70b8" tile="-1" probability="1"/>
   <wangtile tileid="794" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="795" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="796" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="797" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="798" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="799" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="800" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="801" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="802" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="803" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="804" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="805" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="806" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="807" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="808" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
