import { Controller, Get, Inject, ServiceUnavailableException } from '@nestjs/common';

export const READINESS = Symbol('readiness');
export type Readiness = () => Promise<boolean> | boolean;

/** The probes of one process, on its private port. */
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
}
