<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="840" columns="24">
 <image source="tiles.png" width="384" height="560" />
 <tile id="0" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="1" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="2" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="3" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="4" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="5" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="6" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="7" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="8" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="9" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="10" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="11" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="12" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="13" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="14" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="15" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="16" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="17" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="18" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="19" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="20" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="21" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="22" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="23" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="24" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="25" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="26" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="27" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="28" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="29" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="30" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="31" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="32" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="33" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="34" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="35" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="36" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="37" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="38" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="39" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="40" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="41" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="42" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="43" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="44" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="45" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="46" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="47" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="48" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="49" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="50" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="51" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="52" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="53" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="54" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="55" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="56" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="57" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="58" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="59" type="solid" probability="0.5">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="60" type="solid" probability="0.3">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="61" type="solid" probability="0.1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="62" type="solid" probability="0.03">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="63" type="solid" probability="0.03">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="72" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="73" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="74" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="75" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="76" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="77" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="78" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="79" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="80" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="81" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="82" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="83" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="84" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="85" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="86" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="87" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="88" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="89" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="90" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="91" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="92" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="93" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="94" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="95" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="96" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="97" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="98" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="99" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="100" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="101" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="102" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="103" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="104" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="105" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="106" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="107" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="108" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="109" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="110" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="111" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="112" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="113" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="114" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="115" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="116" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="117" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="118" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="119" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="120" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="121" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="122" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="123" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="124" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="125" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="126" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="127" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="128" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="129" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="130" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="131" type="solid" probability="0.5">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="132" type="solid" probability="0.3">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="133" type="solid" probability="0.1">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="134" type="solid" probability="0.03">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="135" type="solid" probability="0.03">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="203" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="204" probability="0.3">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="205" probability="0.1">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="206" probability="0.03">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="207" probability="0.03">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="216" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="217" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="218" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="219" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,4 0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="220" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="221" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,4 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="222" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="223" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="224" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="225" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="226" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="227" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="228" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="229" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="231" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5.333,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="232" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 10.667,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="234" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="235" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="236" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,15 0,16 16,16 16,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="237" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,4 0,12 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="238" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,1 0,4 0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="240" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="241" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="242" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="243" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="244" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="245" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="246" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="247" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="248" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="249" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="250" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="251" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="252" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="253" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="254" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10.667,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="255" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,0 5.333,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="256" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10.667,0 0,0 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="257" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 5.333,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="258" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 8,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="259" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="260" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="261" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="262" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="267" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,11.75 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="268" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,4.75 0,8 0,16 16,16 16,2.25" />
   </object>
  </objectgroup>
 </tile>
 <tile id="269" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0.5 0,2.25 0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="270" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0.5 0,0 0,16 16,16 16,2.25" />
   </object>
  </objectgroup>
 </tile>
 <tile id="271" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,4.75 0,2.25 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="272" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,11.75 0,8 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="278" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 10.667,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="279" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="280" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="281" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5.333,0 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="282" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="283" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="284" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,1 0,0 0,16 16,16 16,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="285" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,12 0,4 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="286" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,15 0,12 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="288" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,15.5 0,16 16,16 16,13.75" />
   </object>
  </objectgroup>
 </tile>
 <tile id="289" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,11.25 0,13.75 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="290" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,4.25 0,8 0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="291" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="292" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="293" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="294" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="295" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="296" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="297" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,4.25 0,0 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="298" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,11.25 0,8 0,16 16,16 16,13.75" />
   </object>
  </objectgroup>
 </tile>
 <tile id="299" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,15.5 0,13.75 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="302" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="303" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="304" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="305" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="308" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="309" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="310" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="312" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="313" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="314" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="315" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="316" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="317" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="318" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="319" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="320" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="321" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="322" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="323" type="solid">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="336" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="337" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="338" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="339" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,4 0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="340" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="341" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,4 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="342" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="343" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="344" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="345" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="346" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="347" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="348" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="349" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="351" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5.333,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="352" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 10.667,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="354" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="355" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 8,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="356" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,15 0,16 16,16 16,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="357" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,4 0,12 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="358" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,1 0,4 0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="359" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="360" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="361" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="362" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="363" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="364" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="365" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="366" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="367" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="368" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="369" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="370" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="371" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="372" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="373" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="374" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10.667,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="375" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,0 5.333,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="376" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10.667,0 0,0 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="377" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 5.333,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="378" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 8,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="379" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="380" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="381" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="382" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="383" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="387" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,11.75 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="388" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,4.75 0,8 0,16 16,16 16,2.25" />
   </object>
  </objectgroup>
 </tile>
 <tile id="389" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0.5 0,2.25 0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="390" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,0.5 0,0 0,16 16,16 16,2.25" />
   </object>
  </objectgroup>
 </tile>
 <tile id="391" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,4.75 0,2.25 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="392" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,11.75 0,8 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="396" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="397" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="398" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 10.667,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="399" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="400" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="401" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5.333,0 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="402" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="403" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="404" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,1 0,0 0,16 16,16 16,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="405" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,12 0,4 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="406" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,15 0,12 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="407" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="408" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,15.5 0,16 16,16 16,13.75" />
   </object>
  </objectgroup>
 </tile>
 <tile id="409" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,11.25 0,13.75 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="410" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,4.25 0,8 0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="411" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="412" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="413" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="414" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="415" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="416" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="417" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,4.25 0,0 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="418" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,11.25 0,8 0,16 16,16 16,13.75" />
   </object>
  </objectgroup>
 </tile>
 <tile id="419" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="8,15.5 0,13.75 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="420" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,8 16,0 0,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="421" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 0,0 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="422" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="423" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="424" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="425" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="426" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="427" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="428" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="429" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="430" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="431" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="432" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="433" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="434" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="435" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="436" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="437" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="438" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="439" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="440" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="441" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="442" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="443" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
 </tile>
 <tile id="450" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,8 16,0 0,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="451" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,0 0,0 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="456" type="oneway">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,5 16,5 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="457" type="oneway">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,5 16,5 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="458" type="oneway">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,5 16,5 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="459" type="oneway">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 10,16 16,13 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="460" type="oneway">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,13 16,5 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="461" type="oneway">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,5 16,13 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="462" type="oneway">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,13 6,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="463">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="467" type="oneway">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 5,16 16,5 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="468" type="oneway">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,5 11,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="469">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="471" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="472" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="473" type="solid">
  <properties>
   <property name="conveyor" type="float" value="60" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="473" duration="33" />
   <frame tileid="474" duration="33" />
   <frame tileid="475" duration="33" />
   <frame tileid="476" duration="33" />
  </animation>
 </tile>
 <tile id="474" type="solid">
  <properties>
   <property name="conveyor" type="float" value="60" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="473" duration="33" />
   <frame tileid="474" duration="33" />
   <frame tileid="475" duration="33" />
   <frame tileid="476" duration="33" />
  </animation>
 </tile>
 <tile id="475" type="solid">
  <properties>
   <property name="conveyor" type="float" value="60" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="473" duration="33" />
   <frame tileid="474" duration="33" />
   <frame tileid="475" duration="33" />
   <frame tileid="476" duration="33" />
  </animation>
 </tile>
 <tile id="476" type="solid">
  <properties>
   <property name="conveyor" type="float" value="60" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="473" duration="33" />
   <frame tileid="474" duration="33" />
   <frame tileid="475" duration="33" />
   <frame tileid="476" duration="33" />
  </animation>
 </tile>
 <tile id="477" type="ladder">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="478" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="14,9 2,9 2,16 14,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="479" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="2,0 2,7 14,7 14,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="480" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-60" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="480" duration="33" />
   <frame tileid="481" duration="33" />
   <frame tileid="482" duration="33" />
   <frame tileid="483" duration="33" />
  </animation>
 </tile>
 <tile id="481" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-60" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="480" duration="33" />
   <frame tileid="481" duration="33" />
   <frame tileid="482" duration="33" />
   <frame tileid="483" duration="33" />
  </animation>
 </tile>
 <tile id="482" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-60" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="480" duration="33" />
   <frame tileid="481" duration="33" />
   <frame tileid="482" duration="33" />
   <frame tileid="483" duration="33" />
  </animation>
 </tile>
 <tile id="483" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-60" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="480" duration="33" />
   <frame tileid="481" duration="33" />
   <frame tileid="482" duration="33" />
   <frame tileid="483" duration="33" />
  </animation>
 </tile>
 <tile id="484" type="backwall" />
 <tile id="485" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9,2 9,14 16,14 16,2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="486" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,14 7,2 0,2 0,14" />
   </object>
  </objectgroup>
 </tile>
 <tile id="487" type="solid">
  <properties>
   <property name="conveyor" type="float" value="180" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="487" duration="11" />
   <frame tileid="488" duration="11" />
   <frame tileid="489" duration="11" />
   <frame tileid="490" duration="11" />
  </animation>
 </tile>
 <tile id="488" type="solid">
  <properties>
   <property name="conveyor" type="float" value="180" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="487" duration="11" />
   <frame tileid="488" duration="11" />
   <frame tileid="489" duration="11" />
   <frame tileid="490" duration="11" />
  </animation>
 </tile>
 <tile id="489" type="solid">
  <properties>
   <property name="conveyor" type="float" value="180" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="487" duration="11" />
   <frame tileid="488" duration="11" />
   <frame tileid="489" duration="11" />
   <frame tileid="490" duration="11" />
  </animation>
 </tile>
 <tile id="490" type="solid">
  <properties>
   <property name="conveyor" type="float" value="180" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="487" duration="11" />
   <frame tileid="488" duration="11" />
   <frame tileid="489" duration="11" />
   <frame tileid="490" duration="11" />
  </animation>
 </tile>
 <tile id="491" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-180" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="491" duration="11" />
   <frame tileid="492" duration="11" />
   <frame tileid="493" duration="11" />
   <frame tileid="494" duration="11" />
  </animation>
 </tile>
 <tile id="492" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-180" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="491" duration="11" />
   <frame tileid="492" duration="11" />
   <frame tileid="493" duration="11" />
   <frame tileid="494" duration="11" />
  </animation>
 </tile>
 <tile id="493" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-180" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="491" duration="11" />
   <frame tileid="492" duration="11" />
   <frame tileid="493" duration="11" />
   <frame tileid="494" duration="11" />
  </animation>
 </tile>
 <tile id="494" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-180" />
   <property name="surface" value="metal" />
  </properties>
  <animation>
   <frame tileid="491" duration="11" />
   <frame tileid="492" duration="11" />
   <frame tileid="493" duration="11" />
   <frame tileid="494" duration="11" />
  </animation>
 </tile>
 <tile id="505">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="655" duration="120" />
   <frame tileid="656" duration="120" />
   <frame tileid="657" duration="120" />
   <frame tileid="658" duration="120" />
  </animation>
 </tile>
 <tile id="656">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="655" duration="120" />
   <frame tileid="656" duration="120" />
   <frame tileid="657" duration="120" />
   <frame tileid="658" duration="120" />
  </animation>
 </tile>
 <tile id="657">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="655" duration="120" />
   <frame tileid="656" duration="120" />
   <frame tileid="657" duration="120" />
   <frame tileid="658" duration="120" />
  </animation>
 </tile>
 <tile id="658">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="655" duration="120" />
   <frame tileid="656" duration="120" />
   <frame tileid="657" duration="120" />
   <frame tileid="658" duration="120" />
  </animation>
 </tile>
 <tile id="659">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="659" duration="70" />
   <frame tileid="660" duration="70" />
   <frame tileid="661" duration="70" />
   <frame tileid="662" duration="70" />
  </animation>
 </tile>
 <tile id="660">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="659" duration="70" />
   <frame tileid="660" duration="70" />
   <frame tileid="661" duration="70" />
   <frame tileid="662" duration="70" />
  </animation>
 </tile>
 <tile id="661">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="659" duration="70" />
   <frame tileid="660" duration="70" />
   <frame tileid="661" duration="70" />
   <frame tileid="662" duration="70" />
  </animation>
 </tile>
 <tile id="662">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="659" duration="70" />
   <frame tileid="660" duration="70" />
   <frame tileid="661" duration="70" />
   <frame tileid="662" duration="70" />
  </animation>
 </tile>
 <tile id="663">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="663" duration="70" />
   <frame tileid="664" duration="70" />
   <frame tileid="665" duration="70" />
   <frame tileid="666" duration="70" />
  </animation>
 </tile>
 <tile id="664">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="663" duration="70" />
   <frame tileid="664" duration="70" />
   <frame tileid="665" duration="70" />
   <frame tileid="666" duration="70" />
  </animation>
 </tile>
 <tile id="665">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="663" duration="70" />
   <frame tileid="664" duration="70" />
   <frame tileid="665" duration="70" />
   <frame tileid="666" duration="70" />
  </animation>
 </tile>
 <tile id="666">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="663" duration="70" />
   <frame tileid="664" duration="70" />
   <frame tileid="665" duration="70" />
   <frame tileid="666" duration="70" />
  </animation>
 </tile>
 <tile id="674">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="679" duration="150" />
   <frame tileid="680" duration="150" />
   <frame tileid="681" duration="150" />
   <frame tileid="682" duration="150" />
   <frame tileid="683" duration="150" />
   <frame tileid="684" duration="150" />
   <frame tileid="685" duration="150" />
   <frame tileid="686" duration="150" />
  </animation>
 </tile>
 <tile id="680">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="679" duration="150" />
   <frame tileid="680" duration="150" />
   <frame tileid="681" duration="150" />
   <frame tileid="682" duration="150" />
   <frame tileid="683" duration="150" />
   <frame tileid="684" duration="150" />
   <frame tileid="685" duration="150" />
   <frame tileid="686" duration="150" />
  </animation>
 </tile>
 <tile id="681">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="679" duration="150" />
   <frame tileid="680" duration="150" />
   <frame tileid="681" duration="150" />
   <frame tileid="682" duration="150" />
   <frame tileid="683" duration="150" />
   <frame tileid="684" duration="150" />
   <frame tileid="685" duration="150" />
   <frame tileid="686" duration="150" />
  </animation>
 </tile>
 <tile id="682">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="679" duration="150" />
   <frame tileid="680" duration="150" />
   <frame tileid="681" duration="150" />
   <frame tileid="682" duration="150" />
   <frame tileid="683" duration="150" />
   <frame tileid="684" duration="150" />
   <frame tileid="685" duration="150" />
   <frame tileid="686" duration="150" />
  </animation>
 </tile>
 <tile id="683">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="679" duration="150" />
   <frame tileid="680" duration="150" />
   <frame tileid="681" duration="150" />
   <frame tileid="682" duration="150" />
   <frame tileid="683" duration="150" />
   <frame tileid="684" duration="150" />
   <frame tileid="685" duration="150" />
   <frame tileid="686" duration="150" />
  </animation>
 </tile>
 <tile id="684">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="679" duration="150" />
   <frame tileid="680" duration="150" />
   <frame tileid="681" duration="150" />
   <frame tileid="682" duration="150" />
   <frame tileid="683" duration="150" />
   <frame tileid="684" duration="150" />
   <frame tileid="685" duration="150" />
   <frame tileid="686" duration="150" />
  </animation>
 </tile>
 <tile id="685">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="679" duration="150" />
   <frame tileid="680" duration="150" />
   <frame tileid="681" duration="150" />
   <frame tileid="682" duration="150" />
   <frame tileid="683" duration="150" />
   <frame tileid="684" duration="150" />
   <frame tileid="685" duration="150" />
   <frame tileid="686" duration="150" />
  </animation>
 </tile>
 <tile id="686">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="679" duration="150" />
   <frame tileid="680" duration="150" />
   <frame tileid="681" duration="150" />
   <frame tileid="682" duration="150" />
   <frame tileid="683" duration="150" />
   <frame tileid="684" duration="150" />
   <frame tileid="685" duration="150" />
   <frame tileid="686" duration="150" />
  </animation>
 </tile>
 <tile id="696" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="697" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="698" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="699" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,4 0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="700" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="701" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,4 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="702" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="703" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="704" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="705" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="706" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="707" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="708" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="709" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="711" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5.333,16 16,16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="712" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 10.667,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="720" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="721" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="722" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="723" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="724" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="725" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="726" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="727" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="728" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="729" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="730" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="731" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="732" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="733" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="734" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10.667,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="735" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,0 5.333,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="736" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10.667,0 0,0 0,16 16,16 16,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="737" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 5.333,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="758" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 10.667,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="759" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="760" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="761" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5.333,0 0,0 0,16 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="782" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="783" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="784" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="785" type="solid">
  <properties>
   <property name="friction" type="float" value="0.1" />
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="792" duration="200" />
   <frame tileid="793" duration="200" />
   <frame tileid="794" duration="200" />
   <frame tileid="795" duration="200" />
  </animation>
 </tile>
 <tile id="793">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="792" duration="200" />
   <frame tileid="793" duration="200" />
   <frame tileid="794" duration="200" />
   <frame tileid="795" duration="200" />
  </animation>
 </tile>
 <tile id="794">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="792" duration="200" />
   <frame tileid="793" duration="200" />
   <frame tileid="794" duration="200" />
   <frame tileid="795" duration="200" />
  </animation>
 </tile>
 <tile id="795">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="792" duration="200" />
   <frame tileid="793" duration="200" />
   <frame tileid="794" duration="200" />
   <frame tileid="795" duration="200" />
  </animation>
 </tile>
 <tile id="796">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="796" duration="200" />
   <frame tileid="797" duration="200" />
   <frame tileid="798" duration="200" />
   <frame tileid="799" duration="200" />
  </animation>
 </tile>
 <tile id="797">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="796" duration="200" />
   <frame tileid="797" duration="200" />
   <frame tileid="798" duration="200" />
   <frame tileid="799" duration="200" />
  </animation>
 </tile>
 <tile id="798">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="796" duration="200" />
   <frame tileid="797" duration="200" />
   <frame tileid="798" duration="200" />
   <frame tileid="799" duration="200" />
  </animation>
 </tile>
 <tile id="799">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="796" duration="200" />
   <frame tileid="797" duration="200" />
   <frame tileid="798" duration="200" />
   <frame tileid="799" duration="200" />
  </animation>
 </tile>
 <tile id="800">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="800" duration="60" />
   <frame tileid="801" duration="60" />
   <frame tileid="802" duration="60" />
   <frame tileid="803" duration="60" />
  </animation>
 </tile>
 <tile id="801">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="800" duration="60" />
   <frame tileid="801" duration="60" />
   <frame tileid="802" duration="60" />
   <frame tileid="803" duration="60" />
  </animation>
 </tile>
 <tile id="802">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="800" duration="60" />
   <frame tileid="801" duration="60" />
   <frame tileid="802" duration="60" />
   <frame tileid="803" duration="60" />
  </animation>
 </tile>
 <tile id="803">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="800" duration="60" />
   <frame tileid="801" duration="60" />
   <frame tileid="802" duration="60" />
   <frame tileid="803" duration="60" />
  </animation>
 </tile>
 <tile id="804">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="804" duration="160" />
   <frame tileid="805" duration="160" />
   <frame tileid="806" duration="160" />
   <frame tileid="807" duration="160" />
  </animation>
 </tile>
 <tile id="805">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="804" duration="160" />
   <frame tileid="805" duration="160" />
   <frame tileid="806" duration="160" />
   <frame tileid="807" duration="160" />
  </animation>
 </tile>
 <tile id="806">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="804" duration="160" />
   <frame tileid="805" duration="160" />
   <frame tileid="806" duration="160" />
   <frame tileid="807" duration="160" />
  </animation>
 </tile>
 <tile id="807">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="804" duration="160" />
   <frame tileid="805" duration="160" />
   <frame tileid="806" duration="160" />
   <frame tileid="807" duration="160" />
  </animation>
 </tile>
 <tile id="808">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="808" duration="60" />
   <frame tileid="809" duration="60" />
   <frame tileid="810" duration="60" />
   <frame tileid="811" duration="60" />
  </animation>
 </tile>
 <tile id="809">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="808" duration="60" />
   <frame tileid="809" duration="60" />
   <frame tileid="810" duration="60" />
   <frame tileid="811" duration="60" />
  </animation>
 </tile>
 <tile id="810">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="808" duration="60" />
   <frame tileid="809" duration="60" />
   <frame tileid="810" duration="60" />
   <frame tileid="811" duration="60" />
  </animation>
 </tile>
 <tile id="811">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="808" duration="60" />
   <frame tileid="809" duration="60" />
   <frame tileid="810" duration="60" />
   <frame tileid="811" duration="60" />
  </animation>
 </tile>
 <tile id="812">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="812" duration="160" />
   <frame tileid="813" duration="160" />
   <frame tileid="814" duration="160" />
   <frame tileid="815" duration="160" />
  </animation>
 </tile>
 <tile id="813">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="812" duration="160" />
   <frame tileid="813" duration="160" />
   <frame tileid="814" duration="160" />
   <frame tileid="815" duration="160" />
  </animation>
 </tile>
 <tile id="814">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="812" duration="160" />
   <frame tileid="813" duration="160" />
   <frame tileid="814" duration="160" />
   <frame tileid="815" duration="160" />
  </animation>
 </tile>
 <tile id="815">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="812" duration="160" />
   <frame tileid="813" duration="160" />
   <frame tileid="814" duration="160" />
   <frame tileid="815" duration="160" />
  </animation>
 </tile>
 <tile id="816">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="816" duration="60" />
   <frame tileid="817" duration="60" />
   <frame tileid="818" duration="60" />
   <frame tileid="819" duration="60" />
  </animation>
 </tile>
 <tile id="817">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="816" duration="60" />
   <frame tileid="817" duration="60" />
   <frame tileid="818" duration="60" />
   <frame tileid="819" duration="60" />
  </animation>
 </tile>
 <tile id="818">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="816" duration="60" />
   <frame tileid="817" duration="60" />
   <frame tileid="818" duration="60" />
   <frame tileid="819" duration="60" />
  </animation>
 </tile>
 <tile id="819">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="816" duration="60" />
   <frame tileid="817" duration="60" />
   <frame tileid="818" duration="60" />
   <frame tileid="819" duration="60" />
  </animation>
 </tile>
 <tile id="820">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="820" duration="160" />
   <frame tileid="821" duration="160" />
   <frame tileid="822" duration="160" />
   <frame tileid="823" duration="160" />
  </animation>
 </tile>
 <tile id="821">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="820" duration="160" />
   <frame tileid="821" duration="160" />
   <frame tileid="822" duration="160" />
   <frame tileid="823" duration="160" />
  </animation>
 </tile>
 <tile id="822">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="820" duration="160" />
   <frame tileid="821" duration="160" />
   <frame tileid="822" duration="160" />
   <frame tileid="823" duration="160" />
  </animation>
 </tile>
 <tile id="823">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="820" duration="160" />
   <frame tileid="821" duration="160" />
   <frame tileid="822" duration="160" />
   <frame tileid="823" duration="160" />
  </animation>
 </tile>
 <tile id="824">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="824" duration="60" />
   <frame tileid="825" duration="60" />
   <frame tileid="826" duration="60" />
   <frame tileid="827" duration="60" />
  </animation>
 </tile>
 <tile id="825">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="824" duration="60" />
   <frame tileid="825" duration="60" />
   <frame tileid="826" duration="60" />
   <frame tileid="827" duration="60" />
  </animation>
 </tile>
 <tile id="826">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="824" duration="60" />
   <frame tileid="825" duration="60" />
   <frame tileid="826" duration="60" />
   <frame tileid="827" duration="60" />
  </animation>
 </tile>
 <tile id="827">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="824" duration="60" />
   <frame tileid="825" duration="60" />
   <frame tileid="826" duration="60" />
   <frame tileid="827" duration="60" />
  </animation>
 </tile>
 <tile id="828">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="828" duration="160" />
   <frame tileid="829" duration="160" />
   <frame tileid="830" duration="160" />
   <frame tileid="831" duration="160" />
  </animation>
 </tile>
 <tile id="829">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="828" duration="160" />
   <frame tileid="829" duration="160" />
   <frame tileid="830" duration="160" />
   <frame tileid="831" duration="160" />
  </animation>
 </tile>
 <tile id="830">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="828" duration="160" />
   <frame tileid="829" duration="160" />
   <frame tileid="830" duration="160" />
   <frame tileid="831" duration="160" />
  </animation>
 </tile>
 <tile id="831">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="828" duration="160" />
   <frame tileid="829" duration="160" />
   <frame tileid="830" duration="160" />
   <frame tileid="831" duration="160" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="earth" type="mixed" tile="10">
   <wangcolor name="earth" color="#43a047" tile="10" probability="1" />
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="13" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="14" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="15" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="16" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="17" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="18" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="19" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="20" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="21" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="22" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="23" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="24" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="25" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="26" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="27" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="28" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="29" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="30" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="31" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="32" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="33" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="34" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="35" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="36" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="37" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="38" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="39" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="40" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="41" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="42" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="43" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="44" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="45" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="46" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="47" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="48" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="49" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="50" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="51" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="52" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="53" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="54" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="55" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="stone" type="mixed" tile="82">
   <wangcolor name="stone" color="#b5b99b" tile="82" probability="1" />
   <wangtile tileid="73" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="74" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="75" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="76" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="77" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="78" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="79" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="80" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="81" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="82" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="83" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="84" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="85" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="86" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="87" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="88" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="89" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="90" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="91" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="92" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="93" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="94" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="95" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="96" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="97" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="98" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="99" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="100" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="101" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="102" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="103" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="104" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="105" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="106" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="107" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="108" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="109" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="110" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="111" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="112" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="113" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="114" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="115" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="116" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="117" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="118" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="119" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="120" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="121" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="122" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="123" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="124" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="125" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="126" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="127" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="128" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="129" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="130" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="131" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="132" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="133" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="134" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="135" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall" type="mixed" tile="154">
   <wangcolor name="wall" color="#4b7372" tile="154" probability="1" />
   <wangtile tileid="145" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="146" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="147" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="148" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="149" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="150" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="151" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="152" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="153" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="154" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="155" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="156" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="157" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="158" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="159" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="160" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="161" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="162" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="163" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="164" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="165" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="166" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="167" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="168" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="169" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="170" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="171" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="172" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="173" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="174" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="175" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="176" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="177" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="178" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="179" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="180" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="181" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="182" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="183" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="184" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="185" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="186" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="187" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="188" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="189" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="190" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="191" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="192" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="193" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="194" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="195" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="196" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="197" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="198" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="199" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="200" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="201" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="202" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="203" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="204" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="205" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="206" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="207" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
