<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="nieve" tilewidth="8" tileheight="8" tilecount="192" columns="24">
 <image source="nieve.png" width="192" height="64"/>
</tileset>
