import {
  Controller,
  Get,
  Header,
  Headers,
  Inject,
  NotFoundException,
  ServiceUnavailableException,
} from '@nestjs/common';
import { registry } from '../monitoring/metrics';

export const READINESS = Symbol('readiness');
export type Readiness = () => Promise<boolean> | boolean;

/** The probes and metrics of one process, on its private port. */
@Controller()
export class HealthController {
  constructor(@Inject(READINESS) private readonly isReady: Readiness) {}

  @Get('healthz')
  alive(): string {
    return 'ok';
  }

  @Get('readyz')
  async ready(): Promise<string> {
    if (!(await this.isReady())) throw new ServiceUnavailableException();
    return 'ok';
  }

  @Get('metrics')
  @Header('Content-Type', registry.contentType)
  metrics(@Headers('x-forwarded-for') forwardedFor?: string): Promise<string> {
    // No proxy should route this path, but one that did would publish it to the world.
    if (forwardedFor !== undefined) throw new NotFoundException();
    return registry.metrics();
  }
}
