<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="keep" tilewidth="16" tileheight="16" tilecount="304" columns="16">
 <image source="keep.png" width="256" height="304"/>
 <tile id="0" type="flagstones">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="1" type="flagstones">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="2" type="flagstones">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="3" type="flagstones">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="4" type="flagstones">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="5" type="flagstones">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="6" type="flagstones">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="7" type="flagstones">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="8" type="boards">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="9" type="boards">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="10" type="boards">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="11" type="boards">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="12" type="marble">
  <properties>
   <property name="noise" type="int" value="40"/>
  </properties>
 </tile>
 <tile id="13" type="marble">
  <properties>
   <property name="noise" type="int" value="40"/>
  </properties>
 </tile>
 <tile id="14" type="marble">
  <properties>
   <property name="noise" type="int" value="40"/>
  </properties>
 </tile>
 <tile id="15" type="marble">
  <properties>
   <property name="noise" type="int" value="40"/>
  </properties>
 </tile>
 <tile id="16" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="17" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="18" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="19" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="20" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="21" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="22" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="23" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="24" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="25" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="26" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="27" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="28" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="29" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="30" type="carpet">
  <properties>
   <property name="noise" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="31" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="32" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="33" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="34" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="35" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="36" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="37" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="38" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="39" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="40" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="41" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="42" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="43" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="44" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="45" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="46" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="47" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="48" type="gravel">
  <properties>
   <property name="noise" type="int" value="64"/>
  </properties>
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
  <animation>
   <frame tileid="69" duration="110"/>
   <frame tileid="70" duration="110"/>
   <frame tileid="71" duration="110"/>
   <frame tileid="72" duration="110"/>
  </animation>
 </tile>
 <tile id="73" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="110"/>
   <frame tileid="80" duration="110"/>
   <frame tileid="86" duration="110"/>
   <frame tileid="87" duration="110"/>
  </animation>
 </tile>
 <tile id="81" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
 <tile id="89" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="95" duration="110"/>
   <frame tileid="88" duration="110"/>
   <frame tileid="91" duration="110"/>
   <frame tileid="92" duration="110"/>
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="110"/>
   <frame tileid="106" duration="110"/>
   <frame tileid="107" duration="110"/>
   <frame tileid="108" duration="110"/>
  </animation>
 </tile>
 <tile id="105">
  <animation>
   <frame tileid="105" duration="110"/>
   <frame tileid="111" duration="110"/>
   <frame tileid="122" duration="110"/>
   <frame tileid="123" duration="110"/>
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="143" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155" type="hedge">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="172" duration="110"/>
   <frame tileid="159" duration="110"/>
   <frame tileid="160" duration="110"/>
   <frame tileid="161" duration="110"/>
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="173" duration="110"/>
   <frame tileid="162" duration="110"/>
   <frame tileid="163" duration="110"/>
   <frame tileid="164" duration="110"/>
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="174" duration="110"/>
   <frame tileid="165" duration="110"/>
   <frame tileid="166" duration="110"/>
   <frame tileid="167" duration="110"/>
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="150"/>
   <frame tileid="187" duration="150"/>
   <frame tileid="191" duration="150"/>
   <frame tileid="192" duration="150"/>
  </animation>
 </tile>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="150"/>
   <frame tileid="193" duration="150"/>
   <frame tileid="194" duration="150"/>
   <frame tileid="195" duration="150"/>
  </animation>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="188" duration="110"/>
   <frame tileid="168" duration="110"/>
   <frame tileid="169" duration="110"/>
   <frame tileid="170" duration="110"/>
  </animation>
 </tile>
 <tile id="189">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="189" duration="110"/>
   <frame tileid="171" duration="110"/>
   <frame tileid="175" duration="110"/>
   <frame tileid="176" duration="110"/>
  </animation>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="190" duration="110"/>
   <frame tileid="177" duration="110"/>
   <frame tileid="178" duration="110"/>
   <frame tileid="179" duration="110"/>
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="150"/>
   <frame tileid="203" duration="150"/>
   <frame tileid="204" duration="150"/>
   <frame tileid="205" duration="150"/>
  </animation>
 </tile>
 <tile id="233">
  <animation>
   <frame tileid="233" duration="150"/>
   <frame tileid="206" duration="150"/>
   <frame tileid="207" duration="150"/>
   <frame tileid="208" duration="150"/>
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="150"/>
   <frame tileid="209" duration="150"/>
   <frame tileid="210" duration="150"/>
   <frame tileid="211" duration="150"/>
  </animation>
 </tile>
 <tile id="248" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="248" duration="150"/>
   <frame tileid="219" duration="150"/>
   <frame tileid="220" duration="150"/>
   <frame tileid="221" duration="150"/>
  </animation>
 </tile>
 <tile id="249" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="249" duration="150"/>
   <frame tileid="222" duration="150"/>
   <frame tileid="223" duration="150"/>
   <frame tileid="224" duration="150"/>
  </animation>
 </tile>
 <tile id="250" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="250" duration="150"/>
   <frame tileid="225" duration="150"/>
   <frame tileid="226" duration="150"/>
   <frame tileid="227" duration="150"/>
  </animation>
 </tile>
 <tile id="252">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="253" type="boards">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="254" type="boards">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="264" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="264" duration="150"/>
   <frame tileid="228" duration="150"/>
   <frame tileid="229" duration="150"/>
   <frame tileid="230" duration="150"/>
  </animation>
 </tile>
 <tile id="265" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="265" duration="150"/>
   <frame tileid="231" duration="150"/>
   <frame tileid="235" duration="150"/>
   <frame tileid="236" duration="150"/>
  </animation>
 </tile>
 <tile id="266" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="266" duration="150"/>
   <frame tileid="237" duration="150"/>
   <frame tileid="238" duration="150"/>
   <frame tileid="239" duration="150"/>
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="269" type="boards">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="270" type="boards">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="280" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="280" duration="150"/>
   <frame tileid="240" duration="150"/>
   <frame tileid="241" duration="150"/>
   <frame tileid="242" duration="150"/>
  </animation>
 </tile>
 <tile id="281" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="281" duration="150"/>
   <frame tileid="243" duration="150"/>
   <frame tileid="244" duration="150"/>
   <frame tileid="245" duration="150"/>
  </animation>
 </tile>
 <tile id="282" type="wall">
  <properties>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="282" duration="150"/>
   <frame tileid="246" duration="150"/>
   <frame tileid="247" duration="150"/>
   <frame tileid="251" duration="150"/>
  </animation>
 </tile>
 <tile id="284">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="285" type="boards">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="286" type="boards">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="301" type="boards">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="302" type="boards">
  <properties>
   <property name="noise" type="int" value="20"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
