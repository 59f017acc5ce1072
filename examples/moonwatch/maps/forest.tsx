<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="forest" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="forest.png" width="256" height="240"/>
 <tile id="0" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13" type="stairs">
  <properties>
   <property name="elevation" type="int" value="2"/>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14" type="stairs">
  <properties>
   <property name="elevation" type="int" value="2"/>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29" type="stairs">
  <properties>
   <property name="elevation" type="int" value="1"/>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30" type="stairs">
  <properties>
   <property name="elevation" type="int" value="1"/>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45" type="stairs">
  <properties>
   <property name="elevation" type="int" value="1"/>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46" type="stairs">
  <properties>
   <property name="elevation" type="int" value="1"/>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="53" duration="90"/>
   <frame tileid="15" duration="90"/>
   <frame tileid="24" duration="90"/>
   <frame tileid="25" duration="90"/>
  </animation>
 </tile>
 <tile id="54" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="54" duration="90"/>
   <frame tileid="26" duration="90"/>
   <frame tileid="27" duration="90"/>
   <frame tileid="28" duration="90"/>
  </animation>
 </tile>
 <tile id="55" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="55" duration="90"/>
   <frame tileid="31" duration="90"/>
   <frame tileid="40" duration="90"/>
   <frame tileid="41" duration="90"/>
  </animation>
 </tile>
 <tile id="56" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="56" duration="90"/>
   <frame tileid="42" duration="90"/>
   <frame tileid="43" duration="90"/>
   <frame tileid="44" duration="90"/>
  </animation>
 </tile>
 <tile id="61" type="stairs">
  <properties>
   <property name="elevation" type="int" value="0"/>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62" type="stairs">
  <properties>
   <property name="elevation" type="int" value="0"/>
   <property name="stairs" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67" type="cliff">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="69" duration="90"/>
   <frame tileid="47" duration="90"/>
   <frame tileid="58" duration="90"/>
   <frame tileid="59" duration="90"/>
  </animation>
 </tile>
 <tile id="70" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="70" duration="90"/>
   <frame tileid="60" duration="90"/>
   <frame tileid="63" duration="90"/>
   <frame tileid="74" duration="90"/>
  </animation>
 </tile>
 <tile id="71" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="71" duration="90"/>
   <frame tileid="75" duration="90"/>
   <frame tileid="76" duration="90"/>
   <frame tileid="77" duration="90"/>
  </animation>
 </tile>
 <tile id="72" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="72" duration="90"/>
   <frame tileid="78" duration="90"/>
   <frame tileid="79" duration="90"/>
   <frame tileid="80" duration="90"/>
  </animation>
 </tile>
 <tile id="85" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="85" duration="90"/>
   <frame tileid="81" duration="90"/>
   <frame tileid="82" duration="90"/>
   <frame tileid="83" duration="90"/>
  </animation>
 </tile>
 <tile id="86" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="86" duration="90"/>
   <frame tileid="90" duration="90"/>
   <frame tileid="91" duration="90"/>
   <frame tileid="92" duration="90"/>
  </animation>
 </tile>
 <tile id="87" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="87" duration="90"/>
   <frame tileid="93" duration="90"/>
   <frame tileid="94" duration="90"/>
   <frame tileid="95" duration="90"/>
  </animation>
 </tile>
 <tile id="88" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="88" duration="90"/>
   <frame tileid="96" duration="90"/>
   <frame tileid="97" duration="90"/>
   <frame tileid="98" duration="90"/>
  </animation>
 </tile>
 <tile id="101" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="101" duration="90"/>
   <frame tileid="99" duration="90"/>
   <frame tileid="106" duration="90"/>
   <frame tileid="107" duration="90"/>
  </animation>
 </tile>
 <tile id="102" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="102" duration="90"/>
   <frame tileid="108" duration="90"/>
   <frame tileid="109" duration="90"/>
   <frame tileid="110" duration="90"/>
  </animation>
 </tile>
 <tile id="103" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="103" duration="90"/>
   <frame tileid="111" duration="90"/>
   <frame tileid="112" duration="90"/>
   <frame tileid="113" duration="90"/>
  </animation>
 </tile>
 <tile id="104" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="104" duration="90"/>
   <frame tileid="114" duration="90"/>
   <frame tileid="115" duration="90"/>
   <frame tileid="122" duration="90"/>
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="90"/>
   <frame tileid="123" duration="90"/>
   <frame tileid="124" duration="90"/>
   <frame tileid="125" duration="90"/>
  </animation>
 </tile>
 <tile id="117" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="117" duration="90"/>
   <frame tileid="126" duration="90"/>
   <frame tileid="127" duration="90"/>
   <frame tileid="128" duration="90"/>
  </animation>
 </tile>
 <tile id="118" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="118" duration="90"/>
   <frame tileid="129" duration="90"/>
   <frame tileid="130" duration="90"/>
   <frame tileid="131" duration="90"/>
  </animation>
 </tile>
 <tile id="119" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="119" duration="90"/>
   <frame tileid="138" duration="90"/>
   <frame tileid="139" duration="90"/>
   <frame tileid="140" duration="90"/>
  </animation>
 </tile>
 <tile id="120" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="120" duration="90"/>
   <frame tileid="141" duration="90"/>
   <frame tileid="142" duration="90"/>
   <frame tileid="143" duration="90"/>
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="90"/>
   <frame tileid="144" duration="90"/>
   <frame tileid="145" duration="90"/>
   <frame tileid="146" duration="90"/>
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="90"/>
   <frame tileid="147" duration="90"/>
   <frame tileid="154" duration="90"/>
   <frame tileid="155" duration="90"/>
  </animation>
 </tile>
 <tile id="133" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="133" duration="90"/>
   <frame tileid="156" duration="90"/>
   <frame tileid="157" duration="90"/>
   <frame tileid="158" duration="90"/>
  </animation>
 </tile>
 <tile id="134" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="134" duration="90"/>
   <frame tileid="159" duration="90"/>
   <frame tileid="160" duration="90"/>
   <frame tileid="161" duration="90"/>
  </animation>
 </tile>
 <tile id="135" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="135" duration="90"/>
   <frame tileid="162" duration="90"/>
   <frame tileid="163" duration="90"/>
   <frame tileid="164" duration="90"/>
  </animation>
 </tile>
 <tile id="136" type="waterfall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="136" duration="90"/>
   <frame tileid="165" duration="90"/>
   <frame tileid="166" duration="90"/>
   <frame tileid="167" duration="90"/>
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="90"/>
   <frame tileid="168" duration="90"/>
   <frame tileid="169" duration="90"/>
   <frame tileid="170" duration="90"/>
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="90"/>
   <frame tileid="171" duration="90"/>
   <frame tileid="172" duration="90"/>
   <frame tileid="173" duration="90"/>
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="90"/>
   <frame tileid="174" duration="90"/>
   <frame tileid="175" duration="90"/>
   <frame tileid="176" duration="90"/>
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="90"/>
   <frame tileid="177" duration="90"/>
   <frame tileid="178" duration="90"/>
   <frame tileid="179" duration="90"/>
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="90"/>
   <frame tileid="180" duration="90"/>
   <frame tileid="181" duration="90"/>
   <frame tileid="182" duration="90"/>
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="90"/>
   <frame tileid="183" duration="90"/>
   <frame tileid="184" duration="90"/>
   <frame tileid="185" duration="90"/>
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="90"/>
   <frame tileid="186" duration="90"/>
   <frame tileid="187" duration="90"/>
   <frame tileid="188" duration="90"/>
  </animation>
 </tile>
 <tile id="203" type="woods">
  <properties>
   <property name="opaque" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204" type="undergrowth">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
