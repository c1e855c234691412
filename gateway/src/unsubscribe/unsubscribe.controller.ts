import { parse, UnsubscribeInput, unsubscribeLinks, unsubscribePage } from '@coldspot/contracts';
import { Controller, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Serves } from '../http/serves';

/** For a mail program that opens the one-click address instead of posting to it. */
@Controller()
export class UnsubscribeController {
  @Serves(unsubscribeLinks.open)
  open(@Req() request: Request, @Res() response: Response): void {
    response.redirect(unsubscribePage(parse(UnsubscribeInput, request.params).token));
  }
}
