import { type DivIcon, type LatLngTuple, Marker, type Point } from 'leaflet';

declare module 'leaflet' {
  interface Marker {
    _setPos(position: Point): void;
  }
}

/**
 * A marker that Leaflet only places. Its own 3D transform would make each a compositor layer, and a
 * browser stalls over hundreds of those whenever one comes or goes.
 */
export class FlatMarker extends Marker {
  constructor(at: LatLngTuple, icon: DivIcon, pane = 'markerPane') {
    super(at, { icon, pane, interactive: false, keyboard: false });
  }

  override _setPos(position: Point): void {
    super._setPos(position);
    this.getElement()?.style.setProperty(
      'transform',
      `translate(${position.x}px, ${position.y}px)`,
    );
  }
}
