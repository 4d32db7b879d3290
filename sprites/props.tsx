<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="96" tileheight="48" tilecount="31" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="crate">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <image width="16" height="16" source="props/crate.png" />
 </tile>
 <tile id="1" type="crate">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <image width="32" height="32" source="props/big_crate.png" />
 </tile>
 <tile id="2" type="spring">
  <image width="16" height="16" source="props/spring.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="1,4 15,4 15,16 1,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="sign">
  <image width="16" height="20" source="props/sign.png" />
 </tile>
 <tile id="4" type="target">
  <image width="16" height="16" source="props/target.png" />
 </tile>
 <tile id="5" type="blast">
  <image width="16" height="16" source="props/barrel.png" />
  <animation>
   <frame tileid="5" duration="120" />
   <frame tileid="6" duration="120" />
  </animation>
 </tile>
 <tile id="6" type="blast">
  <image width="16" height="16" source="props/barrel_1.png" />
  <animation>
   <frame tileid="5" duration="120" />
   <frame tileid="6" duration="120" />
  </animation>
 </tile>
 <tile id="7" type="checkpoint">
  <image width="24" height="48" source="props/checkpoint.png" />
  <animation>
   <frame tileid="7" duration="140" />
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
  </animation>
 </tile>
 <tile id="8" type="checkpoint">
  <image width="24" height="48" source="props/checkpoint_1.png" />
  <animation>
   <frame tileid="7" duration="140" />
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
  </animation>
 </tile>
 <tile id="9" type="checkpoint">
  <image width="24" height="48" source="props/checkpoint_2.png" />
  <animation>
   <frame tileid="7" duration="140" />
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
  </animation>
 </tile>
 <tile id="10" type="checkpoint">
  <image width="24" height="48" source="props/checkpoint_3.png" />
  <animation>
   <frame tileid="7" duration="140" />
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
  </animation>
 </tile>
 <tile id="11" type="goal">
  <image width="32" height="48" source="props/goal.png" />
  <animation>
   <frame tileid="11" duration="180" />
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
   <frame tileid="14" duration="180" />
  </animation>
 </tile>
 <tile id="12" type="goal">
  <image width="32" height="48" source="props/goal_1.png" />
  <animation>
   <frame tileid="11" duration="180" />
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
   <frame tileid="14" duration="180" />
  </animation>
 </tile>
 <tile id="13" type="goal">
  <image width="32" height="48" source="props/goal_2.png" />
  <animation>
   <frame tileid="11" duration="180" />
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
   <frame tileid="14" duration="180" />
  </animation>
 </tile>
 <tile id="14" type="goal">
  <image width="32" height="48" source="props/goal_3.png" />
  <animation>
   <frame tileid="11" duration="180" />
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
   <frame tileid="14" duration="180" />
  </animation>
 </tile>
 <tile id="15" type="mover">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="48" height="8" source="props/platform.png" />
 </tile>
 <tile id="16" type="mover">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="80" height="8" source="props/long_platform.png" />
 </tile>
 <tile id="17" type="mover">
  <properties>
   <property name="oneway" type="bool" value="true" />
   <property name="surface" value="wood" />
  </properties>
  <image width="48" height="6" source="props/raft.png" />
 </tile>
 <tile id="18" type="mover">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="32" height="32" source="props/crusher.png" />
 </tile>
 <tile id="19" type="seesaw">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <image width="96" height="6" source="props/seesaw.png" />
 </tile>
 <tile id="20" type="coin">
  <image width="16" height="16" source="props/coin.png" />
  <animation>
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
  </animation>
 </tile>
 <tile id="21" type="coin">
  <image width="16" height="16" source="props/coin_1.png" />
  <animation>
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
  </animation>
 </tile>
 <tile id="22" type="coin">
  <image width="16" height="16" source="props/coin_2.png" />
  <animation>
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
  </animation>
 </tile>
 <tile id="23" type="coin">
  <image width="16" height="16" source="props/coin_3.png" />
  <animation>
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
  </animation>
 </tile>
 <tile id="24" type="key">
  <image width="16" height="16" source="props/key.png" />
 </tile>
 <tile id="25" type="door">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <image width="16" height="32" source="props/door.png" />
 </tile>
 <tile id="26" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="32" height="4" source="props/step.png" />
 </tile>
 <tile id="27" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="32" height="8" source="props/slab.png" />
 </tile>
 <tile id="28" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="4" height="32" source="props/post.png" />
 </tile>
 <tile id="29" type="mover">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="32" height="32" source="props/block.png" />
 </tile>
 <tile id="30" type="hazard">
  <image width="96" height="7" source="props/spike_rail.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="1,0 95,0 95,4 1,4" />
   </object>
  </objectgroup>
 </tile>
</tileset>
