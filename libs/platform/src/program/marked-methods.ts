import { Injectable } from '@nestjs/common';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';

export interface MarkedMethod<Mark> {
  /** `Class.method` */
  name: string;
  mark: Mark;
  invoke: (...args: unknown[]) => Promise<unknown>;
}

/** Finds the methods, on any provider or controller, that a `SetMetadata` decorator marks. */
@Injectable()
export class MarkedMethods {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
  ) {}

  find<Mark>(key: symbol): MarkedMethod<Mark>[] {
    const wrappers = [...this.discovery.getProviders(), ...this.discovery.getControllers()];
    const instances = new Set<unknown>(wrappers.map(({ instance }): unknown => instance));
    return [...instances].flatMap((instance) =>
      instance instanceof Object ? this.findOn<Mark>(instance, key) : [],
    );
  }

  private findOn<Mark>(instance: object, key: symbol): MarkedMethod<Mark>[] {
    return this.scanner.getAllMethodNames(Reflect.getPrototypeOf(instance)).flatMap((name) => {
      const method = Reflect.get(instance, name) as MarkedMethod<Mark>['invoke'];
      const mark = Reflect.getMetadata(key, method) as Mark | undefined;
      if (mark === undefined) return [];
      return [
        { name: `${instance.constructor.name}.${name}`, mark, invoke: method.bind(instance) },
      ];
    });
  }
}
